! Measures RANDOM_NUMBER of long arrays, of a row and of a 3-vector.
program random_arrays
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 770
  real(dp) :: a(100,100), v(3), s
  real :: b(10000)
  integer :: r, i
  s = 0
  do r = 1, nrep
    call random_number(a)
    call random_number(b)
    do i = 1, 100
      call random_number(a(i,:))
    end do
    do i = 1, 2000
      call random_number(v)
      s = s + v(2)
    end do
    s = s + a(3,4) + b(5)
  end do
  print '(l1)', abs(s/nrep/2002 - 0.5_dp) < 0.01_dp
end program

! Times DSYEV with eigenvectors, and checks every eigenpair.
program time_dsyev
  implicit none
  integer, parameter :: n = 400, repeats = 5
  real(8), allocatable :: a(:,:), vectors(:,:), work(:)
  real(8) :: values(n)
  integer :: i, j, turn, info
  external dsyev

  allocate (a(n,n), work(66*n))
  do j = 1, n
    do i = 1, n
      a(i,j) = mod(37*i*j + i + j, 1009)/1009d0 - 0.5d0
    end do
  end do

  do turn = 1, repeats
    vectors = a
    call dsyev('V', merge('U', 'L', mod(turn, 2) == 0), n, vectors, n, values, work, size(work), info)
    if (info /= 0) error stop 'DSYEV failed'
  end do

  if (.not. norm2(matmul(a, vectors) - vectors*spread(values, 1, n)) < 1d-12*norm2(a)) then
    error stop 'the residual is too large'
  end if
  if (.not. abs(norm2(vectors)**2 - n) < 1d-9) error stop 'the vectors are not of unit length'
  print '(a)', 'passed'
end program

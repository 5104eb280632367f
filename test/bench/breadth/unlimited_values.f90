! Measures storing, copying and testing CLASS(*) values.
program unlimited_values
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 22000
  type box
    class(*), allocatable :: value
  end type
  type(box) :: a(300), b(300)
  real(dp) :: s
  integer :: r, i
  s = 0
  do r = 1, nrep
    do i = 1, 300
      if (allocated(a(i)%value)) deallocate (a(i)%value)
      select case (mod(i + r, 3))
      case (0)
        allocate (a(i)%value, source=i)
      case (1)
        allocate (a(i)%value, source=0.5_dp*i)
      case default
        allocate (a(i)%value, source='some text')
      end select
    end do
    b = a
    do i = 1, 300
      select type (v => b(i)%value)
      type is (integer)
        s = s + v
      type is (real(dp))
        s = s + v
      type is (character(*))
        s = s + len(v)
      end select
    end do
  end do
  print '(es16.8)', s
end program

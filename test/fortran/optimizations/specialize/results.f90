! flags: -fenable=specialize -Minfo=specialize
! A guess may be wrong, and the call must then go to the original.
module kernels
contains
  integer function total(v)
    integer :: v(:)
    total = sum(v)
  end function
end module

program results
  use kernels
  integer, allocatable :: a(:)
  integer :: fixed(4), round
  fixed = [1, 2, 3, 4]
  if (total(fixed) /= 10) error stop 1  ! remark: specialize:
  if (total(fixed(::2)) /= 4) error stop 2  ! remark: specialize:
  allocate(a(3), source=1)
  do round = 3, 5
    if (total(a) /= round) error stop 3  ! remark: specialize:
    a = [a, 1]
  end do
  deallocate(a)
end program

! Every overlap here is one that the standard allows, so optimisation must keep it.
module overlap
  implicit none
  real, allocatable, target :: field(:)
  real, allocatable :: left(:), right(:)
contains
  subroutine through_targets(a, b)
    real, target :: a(:), b(:)
    a(1) = 1
    b(1) = 2
    field(1) = field(1) + 1
    if (a(1) /= 3) error stop 1
  end subroutine
  subroutine first_gets_second(a, b)
    real :: a(:), b(:)
    a(1) = b(1) + 1
  end subroutine
end module

program permitted_aliasing
  use overlap
  implicit none
  real, pointer :: view(:)
  integer :: i, bits
  real :: number
  equivalence (bits, number)

  allocate (field(4), left(1), right(1))
  call through_targets(field, field)
  view => field(2:)
  field(2) = 5
  view(1) = 6
  if (field(2) /= 6) error stop 2

  left = 0
  do i = 1, 4
    call first_gets_second(right, left)
    call first_gets_second(left, right)
  end do
  if (left(1) /= 8) error stop 3

  number = 1
  bits = bits + 2**23
  if (number /= 2) error stop 4
  deallocate (field, left, right)
end program

! flags: -O2
! sources: support/recursion_partner.f90
! A frame stays small where there is a way back: by a partner, a dummy, a binding or another file.
module descents
  implicit none
  type stair
  contains
    procedure :: by_binding
  end type
  integer :: m
  real :: total = 0
contains
  subroutine by_partner(depth)
    integer :: depth
    real :: a(m), b(m)
    a = 1
    b = cshift(a, 1)
    if (depth > 1) call partner
    total = total + sum(a + b)
  contains
    subroutine partner
      call by_partner(depth - 1)
    end subroutine
  end subroutine
  subroutine by_dummy(depth, again)
    integer :: depth
    external :: again
    real :: a(m), b(m)
    a = 1
    b = cshift(a, 1)
    if (depth > 1) call again(depth - 1, again)
    total = total + sum(a + b)
  end subroutine
  subroutine by_binding(self, depth)
    class(stair) :: self
    integer :: depth
    real :: a(m), b(m)
    a = 1
    b = cshift(a, 1)
    if (depth > 1) call self%by_binding(depth - 1)
    total = total + sum(a + b)
  end subroutine
end module

subroutine across_files(depth)
  use descents
  integer :: depth
  real :: a(m), b(m)
  a = 1
  b = cshift(a, 1)
  if (depth > 1) call partner(depth - 1)
  total = total + sum(a + b)
end subroutine

program deep_recursion_without_keyword
  use descents
  type(stair) :: steps
  m = 2 + command_argument_count()
  call by_partner(5000)
  call by_dummy(5000, by_dummy)
  call steps%by_binding(5000)
  call across_files(5000)
  if (total /= 80000) error stop 1
end program

! flags: -O2
! action: compile
! ir-function: strided
! ir: vector.body
subroutine strided(n, x, y, first)
  real :: x(*), y(*)
  integer :: first
  k = first
  do i = 1, n
    y(k + n) = 2*x(k)
    k = k + 1
  end do
end

! ir-function: window
! ir-not: br i1
subroutine window(a, b, i)
  real :: a(*), b(*)
  a(i + 1:i + 4) = 2*b(i + 1:i + 4)
end

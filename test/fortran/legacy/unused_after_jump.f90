! flags: -fenable=unroll-and-jam
! A use that a jump has passed over does not show that a dummy exists.
module sweeps
  implicit none
contains
  subroutine guarded(a, y, n, m, skips)
    integer :: n, m, i, j
    real :: a(100, *), y(*)
    logical :: skips
    if (skips) go to 10
    y(1) = n
10  do j = 1, m
      if (a(1, j) < 0) then
        do i = 1, n
          y(i) = y(i) + a(i, j)
        end do
      end if
    end do
  end subroutine
end module

program unused_after_jump
  use sweeps
  implicit none
  procedure(guarded), pointer, volatile :: unseen
  integer, pointer :: nothing => null()
  real :: a(100, 8), y(100)
  a = 1
  y = 2
  unseen => guarded
  call unseen(a, y, nothing, 8, .true.)
  if (any(y /= 2)) error stop 1
end program

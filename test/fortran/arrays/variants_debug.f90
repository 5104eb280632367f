! flags: -O2 -g
! Each variant describes its original's blocks and variables anew.
module variants_debug_sums
contains
  integer function total(y)
    integer, intent(in) :: y(:)
    integer, save :: calls = 0
    calls = calls + 1
    block
      integer :: squares(size(y))
      squares = y**2
      total = sum(squares) + calls
    end block
  end function
end module

program variants_debug
  use variants_debug_sums
  integer :: y(3) = [1, 2, 3]
  if (total(y) /= 15) error stop 1
  if (total(y(:2)) /= 7) error stop 2
end program

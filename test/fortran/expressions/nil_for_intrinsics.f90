program nil_for_intrinsics
  use ieee_arithmetic
  implicit none
  integer :: a(3) = [1, 2, 4], length
  logical, volatile :: yes = .true., no = .false.
  if (sum(a, mask=(yes ? a > 1 : .nil.)) /= 6 .or. sum(a, mask=(no ? a > 1 : .nil.)) /= 7) error stop 1
  if (index('abab', 'a', (no ? .nil. : .true.)) /= 3 .or. max(1, 2, (no ? 9 : .nil.)) /= 2) error stop 2
  length = -1
  call get_command(length=(no ? length : .nil.))
  if (length /= -1) error stop 3
  call get_command(length=(yes ? length : .nil.))
  if (length <= 0) error stop 4
  if (any(rounded([ieee_up, ieee_down]) /= [2, 1]) .or. any(rounded() /= [1, 2])) error stop 5
contains
  function rounded(modes)
    type(ieee_round_type), optional :: modes(:)
    real :: rounded(2)
    rounded = ieee_rint([1.25, 1.75], modes)
  end function
end program

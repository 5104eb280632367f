! Inquiries and modes whose answers are known only when the program runs.
program run_time_inquiries
  use ieee_arithmetic
  use iso_c_binding
  class(*), allocatable :: any
  integer, target :: one, other
  type(ieee_modes_type) :: modes
  type(ieee_round_type) :: rounding

  any = 1_2
  if (storage_size(any) /= 16) error stop 1
  if (.not. c_associated(c_loc(one)) .or. c_associated(c_loc(one), c_loc(other))) error stop 2
  call ieee_get_modes(modes)
  call ieee_set_rounding_mode(ieee_up)
  call ieee_set_modes(modes)
  call ieee_get_rounding_mode(rounding)
  if (rounding /= ieee_nearest) error stop 3
end program

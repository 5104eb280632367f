! native: it uses 80-bit reals and floating-point flags
program operations
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer, parameter :: extended = selected_real_kind(18)
  integer, parameter :: double = merge(ieee_selected_real_kind(15), -1, ieee_support_nan(1d0))
  real(double) :: nan, one = 1
  logical :: invalid
  nan = ieee_value(nan, ieee_quiet_nan)
  if (ieee_copy_sign(3.0, -0.0_16) /= -3 .or. ieee_scalb(1.5, 3_8) /= 12 .or. ieee_logb(0.3) /= -2) stop 1
  if (ieee_rem(5.0, 3d0) /= -1 .or. kind(ieee_rem(5.0, 3d0)) /= 8) stop 2
  if (ieee_next_after(1.0, one + epsilon(one)) /= 1 + epsilon(1.0) .or. ieee_next_after(1.0, one) /= 1) stop 3
  if (ieee_next_up(1.0_extended) /= 1 + epsilon(1.0_extended) .or. ieee_next_down(-1.0) /= -1 - epsilon(1.0)) stop 4
  if (ieee_fma(one + epsilon(one), one - epsilon(one), -one) /= -epsilon(one)**2) stop 5
  if (any(ieee_rint(-2.5, [ieee_nearest, ieee_away, ieee_up, ieee_down, ieee_to_zero]) /= [-2, -3, -2, -3, -2])) stop 6
  if (rounded(2.5) /= 2 .or. rounded(2.5, ieee_up) /= 3 .or. ieee_int(2.1, ieee_up, 8) /= 3) stop 7
  if (ieee_max_num(nan, one) /= 1 .or. .not. ieee_is_nan(ieee_min(one, nan))) stop 8
  if (ieee_max_mag(-3.0, 2.0) /= -3 .or. ieee_min_num_mag(-3.0, 2.0) /= 2) stop 9
  if (.not. ieee_signbit(ieee_min(0.0, -0.0)) .or. kind(ieee_real(1, 16)) /= 16) stop 10
  call ieee_set_flag(ieee_invalid, .false.)
  if (ieee_quiet_lt(nan, one) .or. .not. ieee_quiet_ne(nan, nan) .or. .not. ieee_quiet_le(one, one)) stop 11
  call ieee_get_flag(ieee_invalid, invalid)
  if (invalid) stop 12
  if (ieee_signaling_eq(nan, nan) .or. .not. ieee_signaling_gt(2.0, 1.0)) stop 13
  call ieee_get_flag(ieee_invalid, invalid)
  if (.not. invalid) stop 14
contains
  real function rounded(x, mode)
    real, intent(in) :: x
    type(ieee_round_type), intent(in), optional :: mode
    rounded = ieee_rint(x, mode)
  end function
end program

! native: it uses 80-bit reals and floating-point flags
! Each class of each kind is made and recognised, without raising a flag.
program classes
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer, parameter :: extended = selected_real_kind(18)
  type(ieee_class_type), parameter :: each(10) = [ieee_signaling_nan, ieee_quiet_nan, &
    ieee_negative_inf, ieee_negative_normal, ieee_negative_subnormal, ieee_negative_zero, &
    ieee_positive_zero, ieee_positive_subnormal, ieee_positive_normal, ieee_positive_inf]
  logical, parameter :: t = .true., f = .false.
  real(8) :: x(10)
  logical :: raised(5)
  if (any(ieee_class(ieee_value(0.0_4, each)) /= each)) stop 1
  if (any(ieee_class(ieee_value(0.0_extended, each)) /= each)) stop 2
  if (any(ieee_class(ieee_value(0.0_16, each)) /= each)) stop 3
  x = ieee_value(0.0_8, each)
  if (.not. all(ieee_class(x) == each)) stop 4
  if (any(ieee_is_nan(x) .neqv. [t, t, f, f, f, f, f, f, f, f])) stop 5
  if (any(ieee_is_finite(x) .neqv. [f, f, f, t, t, t, t, t, t, f])) stop 6
  if (any(ieee_is_normal(x) .neqv. [f, f, f, t, f, t, t, f, t, f])) stop 7
  if (any(ieee_is_negative(x) .neqv. [f, f, t, t, t, t, f, f, f, f])) stop 8
  if (count(ieee_signbit(x)) /= 4 .or. count(ieee_unordered(x, 1.0)) /= 2) stop 9
  call ieee_get_flag(ieee_all, raised)
  if (any(raised)) stop 10
  if (any(x(3:5) >= x(4:6)) .or. x(10) <= huge(x) .or. x(8) >= tiny(x)) stop 11
end program

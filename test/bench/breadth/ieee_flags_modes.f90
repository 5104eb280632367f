! Measures IEEE_GET_FLAG, IEEE_SET_FLAG, rounding modes, IEEE_NEXT_AFTER and IEEE_LOGB.
program ieee_flags_modes
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 110000
  real(dp) :: x, s
  logical :: raised
  integer :: r
  s = 0
  do r = 1, nrep
    call ieee_set_flag(ieee_overflow, .false.)
    call ieee_set_rounding_mode(ieee_up)
    x = ieee_next_after(real(r, dp), 0.0_dp) + ieee_logb(real(r, dp))
    call ieee_set_rounding_mode(ieee_nearest)
    call ieee_get_flag(ieee_overflow, raised)
    if (.not. raised) s = s + x + ieee_rint(0.3_dp*x) + ieee_scalb(x, -2)
  end do
  print '(es14.6)', s
end program

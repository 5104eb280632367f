! flags: -fenable=inline-mathematics -Minfo=inline-mathematics
! action: compile
! dump: inline-mathematics
! shows: PROCEDURE name=(fires|spared)
real function fires(z)  ! remark: inline-mathematics:
  complex :: z
  fires = abs(z)
end function

! Here each operation must raise just its own exceptions.
real function spared(z)  ! no-remark: inline-mathematics:
  use ieee_exceptions
  complex :: z
  logical :: raised
  spared = abs(z)
  call ieee_get_flag(ieee_overflow, raised)
end function

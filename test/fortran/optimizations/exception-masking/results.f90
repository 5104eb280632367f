! flags: -fenable=exception-masking -Minfo=exception-masking
! flags: -O2
! native: it reads a floating-point flag
program results
  use ieee_exceptions
  real :: a(100)
  real, volatile :: four
  logical :: raised
  four = 4
  a = 0
  a(::3) = four
  call ieee_set_flag(ieee_divide_by_zero, .false.)
  do i = 1, 100  ! remark: exception-masking:
    if (a(i) > 0) a(i) = 1/a(i)
  end do
  call ieee_get_flag(ieee_divide_by_zero, raised)
  if (raised) error stop 1
  if (sum(a) /= 8.5) error stop 2
end program

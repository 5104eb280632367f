! processor: x86_64
! native: it traps
! exit: 136
! stdout: before
program halting
  use, intrinsic :: ieee_exceptions
  implicit none
  real :: zero
  logical :: halts
  zero = 0
  call ieee_set_flag(ieee_divide_by_zero, .true.)
  call ieee_set_halting_mode(ieee_divide_by_zero, ieee_support_halting(ieee_divide_by_zero))
  call ieee_get_halting_mode(ieee_divide_by_zero, halts)
  if (halts) print *, 'before', zero + 1
  flush (6)
  print *, 1 / zero
end program

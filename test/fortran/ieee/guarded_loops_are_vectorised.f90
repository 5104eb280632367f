! flags: -O2 -march=haswell
! processor: x86_64
! action: compile
! Loops are vectorised where the flags are accessible too, even under a mask.
module guarded
  use ieee_arithmetic
contains
  ! ir-function: masked
  ! ir: fdiv .*<4 x double>
  subroutine masked(a, b)
    real(8) :: a(:), b(:)
    where (a > 0) b = b/a
  end subroutine

  ! ir-function: total
  ! ir: fadd reassoc <8 x float>
  real function total(a, factor)
    real :: a(:), factor
    total = sum(a*factor, a > 0)
  end function
end module

! flags: -O2
! action: compile
! processor: x86_64
! LLVM alone would leave a function of this length a call.
module limiter
contains
  elemental real function piecewise(x)
    real, intent(in) :: x
    if (x > 0) then
      piecewise = sqrt(x) + x*(2 + x*(3 + x*(4 + x*(5 + x*(6 + x*(7 + x*(8 + x*(9 + x*(10 + x*(11 + x*(12 + x*(13 + x*14))))))))))))
    else
      piecewise = 1 - x*(2 - x*(3 - x*(4 - x*(5 - x*(6 - x*(7 - x*(8 - x*(9 - x*(10 - x*(11 - x*(12 - x*(13 - x*14))))))))))))
    end if
    piecewise = piecewise*(1 + x*(2 + x*(3 + x*(4 + x*(5 + x*(6 + x*(7 + x*(8 + x*(9 + x*(10 + x*(11 + x*12)))))))))))
  end function

  ! ir-function: _JF7limiter5apply
  ! ir-not: call .*piecewise
  ! ir: fmul .*<4 x float>
  subroutine apply(a)
    real :: a(1000)
    a = piecewise(a)
  end subroutine
end module

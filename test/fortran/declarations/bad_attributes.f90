subroutine s(a, f)
  real, save :: a   ! error: is a dummy argument, so it cannot be SAVE
  real, intent(in) :: b   ! error: is not a dummy argument
  real, external, intent(in) :: f   ! error: unless it is a POINTER
  real :: address   ! error: must be a scalar integer variable
  pointer (address, pointee)
  intrinsic :: unheard_of   ! error: there is no intrinsic procedure
end subroutine

subroutine labelled() bind(c, name=3)   ! error: a binding label must be
end subroutine

! message: IGNORE_TKR names 'local', which is not a dummy argument
subroutine s(a)
  !dir$ ignore_tkr a, local
  real :: a, local
end subroutine

subroutine s(a, n)
  !dir$ ignore_tkr local   ! error: which is not a dummy argument
  real, rank(n) :: a   ! error: must be a constant from 0 to 15
  classof(n), pointer :: p   ! error: CLASSOF one whose type can be extended
end subroutine

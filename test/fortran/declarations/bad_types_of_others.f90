subroutine s(a, n)
  real, rank(n) :: a   ! error: must be a constant from 0 to 15
  classof(n), pointer :: p   ! error: CLASSOF one whose type can be extended
end subroutine

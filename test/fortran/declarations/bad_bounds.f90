subroutine forms(a, b)
  real :: a(3, :)   ! error: mix forms
  real :: b(*, 3)   ! error: mix forms
  real :: c(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1)   ! error: more than 15 dimensions
  real, allocatable :: d(3)   ! error: must be just ':'
  real :: e(:)   ! error: has no upper bounds
  real :: f(*)   ! error: has '*' for a bound
  character(*) :: g   ! error: has '*' for its length
  character(:) :: h   ! error: has ':' for its length
  real, contiguous :: i(3)   ! error: cannot be CONTIGUOUS
end subroutine

subroutine sizes(n, maybe, later)
  integer :: n, local
  integer, optional :: maybe
  integer, intent(out) :: later
  integer, external :: impure
  real, save :: a(n)   ! error: must be constant, as it is saved
  real :: b(local)   ! error: a local variable
  real :: c(maybe)   ! error: as it is OPTIONAL
  real :: d(later)   ! error: as it is INTENT(OUT)
  real :: e(impure(n))   ! error: not a pure function
  later = 0
end subroutine

subroutine own_bound(x)
  integer :: x(x)   ! error: the variable that it describes
end subroutine

subroutine beyond_memory(dummy)
  integer :: dummy(huge(1_8))
  integer, save :: vast(huge(1_8), 100)   ! error: the limit for one object
  data vast(1, 2) /1/
end subroutine

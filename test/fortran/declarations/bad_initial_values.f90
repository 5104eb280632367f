subroutine s(dummy)
  real :: dummy = 1   ! error: so it cannot be initialised
  integer, parameter :: a   ! error: needs a value
  integer :: b(3) = [1, 2]   ! error: does not have its shape
  integer :: c => null()   ! error: is not a POINTER
  integer, pointer :: d = 1   ! error: is initialised with '=>'
  integer :: large = 1e30   ! error: cannot be converted to INTEGER(4)
  integer :: plain
  integer, pointer :: e => plain   ! error: the initial target of 'e'
  enum, bind(c)
    enumerator :: last = huge(0)
    enumerator :: beyond   ! error: does not fit a C int
  end enum
end subroutine

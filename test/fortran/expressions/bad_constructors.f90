subroutine constructors
  type :: pair
    integer :: left, right
  end type
  type(pair) :: p
  integer :: a(2)
  class(*), allocatable :: one, many(:)
  many = [one]             ! error: cannot be CLASS(*)
  a = [1, 2.0]             ! error: but the first item of the constructor is INTEGER(4)
  p = pair(1, 2, 3)        ! error: too many values
  p = pair(left=1, 2)      ! error: needs a component's name
  p = pair(1, left=2)      ! error: given twice
  p = pair(1)              ! error: 'right' of type 'pair' needs a value
  p = pair(a, 1)           ! error: must be a scalar
end subroutine

subroutine bad_parameters(n)
  integer :: n
  type plain
    integer :: i
  end type
  type unlisted(k)   ! error: must be listed once
    integer :: i
  end type
  type good(k, l)
    integer, kind :: k
    integer, len :: l = 1
    integer(k) :: i(l)   ! error: there is no INTEGER of kind 3
  end type
  type kinds(k)
    integer, kind :: k = [4]   ! error: must be a scalar
  end type
  type lengths(l)
    integer, len :: l = [4]   ! error: must be a scalar
  end type
  type(kinds) :: g
  type(lengths) :: h
  type(plain(4)) :: a   ! error: has no such parameter
  type(good(4, 1, 2)) :: b   ! error: has no such parameter
  type(good(l=2)) :: c   ! error: parameter 'k' of type 'good' needs a value
  type(good(n)) :: d   ! error: a kind must be a scalar integer constant
  type(good(3)) :: e
  type(good(4, n)), save :: f   ! error: must be constant
end subroutine

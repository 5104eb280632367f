subroutine pointers
  real, pointer :: p(:), scalar
  real, target :: a(4), square(2, 2)
  integer, target :: numbers(4)
  real :: plain(4)
  plain => a               ! error: only a pointer can be associated
  nullify (plain)          ! error: only a pointer can be associated
  p => plain               ! error: with the TARGET attribute
  p => a([1, 2])           ! error: vector subscript
  p => numbers             ! error: cannot point to INTEGER(4)
  scalar => a              ! error: rank 0 cannot point to a target of rank 1
  p(1:2:1) => square       ! error: the bounds of a pointer
end subroutine

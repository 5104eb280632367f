module guarded
  integer, protected :: level
  integer :: shared
end module

subroutine assignments(given, open_ended)
  use guarded
  integer, intent(in) :: given
  real :: open_ended(*), a(3), b(4), x
  integer, parameter :: fixed = 1
  character(4) :: text
  x = 1
  x = a                    ! error: array cannot be assigned to a scalar
  a = b                    ! error: the shapes (3) and (4) do not conform
  text = x                 ! error: REAL(4) cannot be converted to CHARACTER(4)
  x = 'abcd'               ! warning: like a Hollerith constant
  fixed = 2                ! error: is a named constant
  given = 2                ! error: has INTENT(IN)
  level = 2                ! error: is PROTECTED
  open_ended = 0           ! error: needs subscripts here
  open_ended(2:) = 0       ! error: needs an upper bound
  undeclared(1) = 2        ! error: is not an array
  x = null()               ! error: NULL() can only be
  associate (twice => 2 * x)
    twice = 1              ! error: stands for an expression
  end associate
contains
  pure subroutine changes
    shared = 1             ! error: a pure procedure cannot change 'shared'
  end subroutine
end subroutine

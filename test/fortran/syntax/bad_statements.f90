! Each faulty statement draws one message, and parsing goes on with the next.
program bad_statements
  integer, alocatable :: a(:)   ! error: expected an attribute, found 'alocatable'
  real, save x                  ! error: expected ',' or '::'
  implicit real (z-a)           ! error: not in alphabetical order
  dimension y                   ! error: expected the bounds
  use m, thing                  ! error: or ONLY: before the list
  enumerator :: red             ! error: ENUMERATOR cannot appear here
  prnt *, 1                     ! error: no statement begins with 'prnt'
  x = (1 + 2                    ! error: this '(' is never closed
  x = 1 + 2)                    ! error: this ')' closes nothing
  x = 1 < 2 < 3                 ! error: expected the end of the statement, found '<'
  i = int(b'102')               ! error: '2' is not a digit in base 2
  go to 123456                  ! error: a label is a number from 1 to 99999
  if (x > 0) do i = 1, 2        ! error: DO cannot be the statement of a logical IF
  if (x > 0)                    ! error: expected THEN or a statement
  named: x = 1                  ! error: only a construct can have a name
  real late                     ! error: must come before the first executable statement
  format (i5)                   ! error: needs a label
1 format (0i5)                  ! error: a repeat count in a format must be positive
2 format (f5.)                  ! error: expected a number
3 format (y5)                   ! error: expected an edit descriptor
end program

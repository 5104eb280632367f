! flags: -fenable=stride-versioning -Minfo=stride-versioning -Mneginfo=stride-versioning
! action: compile
! In a procedure with very many loops, only deep nests get a second version.
subroutine many(a, c)
  real :: a(:), c(:, :, :)
  include 'support/two_hundred.inc'
  include 'support/two_hundred.inc'
  include 'support/two_hundred.inc'
  a = 2*a  ! remark: stride-versioning not applied: the procedure has too many loops
  c = 2*c  ! remark: stride-versioning:
end subroutine

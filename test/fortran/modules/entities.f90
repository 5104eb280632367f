! sources: support/base.f90
! Each kind of entity arrives through a module file.
program entities
  use base
  implicit none
  real(dp), parameter :: sized(primes(2)) = 0
  integer :: hidden, seen
  type(node), target :: a, b
  type(point) :: sum
  common /shared/ seen
  hidden = 0
  if (size(sized) /= 5 .or. lbound(primes, 1) /= 0 .or. dp /= 8) stop 1
  if (greeting /= 'a, b%20 "c"' // achar(10)) stop 2
  a%next => b
  if (associated(a%next%next) .or. a%next%at%y /= 2) stop 3
  sum = a%at + origin + b%at
  if (sum%x /= 2 .or. describe(1) /= 'integer') stop 4
  if (len(padded('abc')) /= 6) stop 5
  if (padded(extra=2, text='x') /= 'x') stop 6
  if (total /= 42 .or. alias /= 2) stop 7
  allocate (table(2, 3))
  if (size(table, 2) /= 3) stop 8
  in_common = 9
  if (seen /= 9) stop 9
end program

module origin
  implicit none
  private
  integer, public :: a = 1, b = 2
  integer :: hidden = 3
end module

module relay
  use origin, c => a
  integer :: a = 4
end module

module namesake
  integer :: b = 5
end module

program renames
  use origin, only: first => a, second => a
  use relay, other_b => b
  use namesake
  implicit none
  integer :: hidden = 6
  if (first /= 1 .or. a /= 4 .or. b /= 5 .or. other_b /= 2 .or. hidden /= 6) stop 1
  first = 7
  if (second /= 7 .or. c /= 7) stop 2
end program

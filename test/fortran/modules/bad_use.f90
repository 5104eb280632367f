module first
  private :: hidden
  integer :: hidden, shared, taken
  public :: hidden   ! error: has already been declared PUBLIC or PRIVATE
end module

module left
  integer :: shared, taken
  integer, private :: secret
end module

module right
  integer :: shared
end module

program bad_use
  use left, only: secret   ! error: has no public entity 'secret'
  use left
  implicit none
  use right   ! error: USE must come before IMPLICIT
  real :: taken   ! error: comes from module 'left'
  print *, shared   ! error: is ambiguous
end program

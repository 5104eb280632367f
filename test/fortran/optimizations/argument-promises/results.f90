! flags: -fenable=argument-promises -Minfo=argument-promises
! Only targets may be changed under two names.
module procedures
contains
  pure subroutine add(to, from)  ! remark: argument-promises:
    integer, intent(inout) :: to(4)
    integer, intent(in) :: from(4)
    to = to + from
  end subroutine

  integer function seen(x, y)
    integer, target :: x, y
    x = 1
    y = 2
    seen = x
  end function
end module

program results
  use procedures
  integer :: a(8)
  integer, target :: both
  a = 1
  call add(a(:4), a(5:))  ! remark: argument-promises:
  if (any(a /= [2, 2, 2, 2, 1, 1, 1, 1])) error stop 1
  if (seen(both, both) /= 2) error stop 2
end program

! flags: -fenable=internalize-recursion -Minfo=internalize-recursion
! The procedure keeps one address, by whichever way it is reached.
module counting
contains
  recursive integer function triangle(n) result(total)  ! remark: internalize-recursion:
    integer, intent(in) :: n
    total = 0
    if (n > 0) total = n + triangle(n - 1)
  end function

  recursive subroutine point(p, depth)  ! remark: internalize-recursion:
    procedure(), pointer :: p
    integer :: depth
    p => point
    if (depth > 0) call point(p, depth - 1)
  end subroutine
end module

program results
  use counting
  procedure(triangle), pointer :: f
  procedure(), pointer :: p
  f => triangle
  if (triangle(100) /= 5050 .or. f(4) /= 10) error stop 1
  call point(p, 2)
  if (.not. associated(p, point)) error stop 2
end program

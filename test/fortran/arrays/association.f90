! Copy-in and copy-out, absent arguments, VALUE and elemental calls.
module callees
  implicit none
  type point
    integer :: x = 1, y = 2
  end type
contains
  subroutine negate(x, n)
    integer :: n
    integer, optional :: x(n)
    if (present(x)) x = -x
  end subroutine

  subroutine relay(x)
    integer, optional :: x(:)
    call negate(x, 2)
  end subroutine

  elemental integer function added(x, y)
    integer, intent(in) :: x
    integer, intent(in), optional :: y
    added = x
    if (present(y)) added = x + y
  end function

  function relayed(x, y)
    integer :: x(:), relayed(size(x))
    integer, optional :: y(:)
    relayed = added(x, y)
  end function

  elemental function twice(s)
    character(*), intent(in) :: s
    character(2*len(s)) :: twice
    twice = s // s
  end function

  subroutine spoil(p, s, n)
    type(point), value :: p
    character(3), value :: s
    integer, value, optional :: n
    p%x = 0
    s = 'no'
    if (present(n)) n = 0
  end subroutine

  subroutine renew(p, held)
    type(point), intent(out) :: p(:)
    integer, allocatable, intent(out) :: held(:)
    if (allocated(held) .or. any(p%y /= 2)) error stop 1
  end subroutine
end module

program association
  use callees
  implicit none
  type(point) :: points(2)
  integer :: a(4), n
  integer, allocatable :: held(:)
  character(3) :: s(2)

  a = [1, 2, 3, 4]
  call relay(a(4:1:-2))
  call relay()
  call relay(held)
  call negate(points%y, 2)
  if (any(a /= [1, -2, 3, -4]) .or. any(points%y /= -2) .or. any(points%x /= 1)) error stop 2
  call negate((a), 4)
  if (any(relayed(a) /= [1, -2, 3, -4]) .or. any(relayed(a, a(4:1:-1)) /= [-3, 1, 1, -3])) error stop 3
  a = added(a(4:1:-1), a(1))
  if (any(a /= [-3, 4, -1, 2])) error stop 4
  s = ['abc', 'de ']
  if (any(twice(s(:)(2:3)) /= ['bcbc', 'e e '])) error stop 5
  n = 5
  call spoil(points(1), s(1), n)
  call spoil(points(1), s(1))
  if (points(1)%x /= 1 .or. s(1) /= 'abc' .or. n /= 5) error stop 6
  held = a
  call renew(points, held)
end program

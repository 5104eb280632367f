! flags: -O2
! A function may build its result in the assigned array only if it cannot see that array.
module reversal
  implicit none
contains
  function reversed(x) result(r)
    integer, intent(in) :: x(:)
    integer :: r(size(x)), i
    do i = 1, size(x)
      r(i) = x(size(x) + 1 - i)
    end do
  end function

  function twice(x) result(r)
    integer, intent(in) :: x(:)
    integer :: r(size(x)), half(size(x))
    half = reversed(x)
    r = reversed(half)
  end function

  subroutine check(n)
    integer, intent(in) :: n
    integer :: up(n), a(0:n - 1), i
    up = [(i, i = 1, n)]
    a = reversed(up)
    if (any(a /= n + 1 - up)) error stop 1
    a = reversed(a)
    if (any(a /= up)) error stop 2
    associate (alias => a)
      a = reversed(alias)
    end associate
    if (any(a /= n + 1 - up)) error stop 3
    a = twice(up)
    if (any(a /= up)) error stop 4
  end subroutine

  subroutine check_host(n)
    integer, intent(in) :: n
    integer :: a(n), i
    a = [(i, i = 1, n)]
    a = from_host()
    if (any(a /= [(i, i = n, 1, -1)])) error stop 5
  contains
    function from_host() result(r)
      integer :: r(n), k
      do k = 1, n
        r(k) = a(n + 1 - k)
      end do
    end function
  end subroutine
end module

program results_in_place
  use reversal
  implicit none
  integer :: n
  do n = 0, 300, 5
    call check(n)
    call check_host(n)
  end do
end program

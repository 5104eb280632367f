! flags: -fenable=inline-mathematics
! native: valgrind rounds only to nearest
! The inline forms of exact operations give the library's bits, which IEEE_EXCEPTIONS asks for.
module both_ways
contains
  function inline_4(x, y, n) result(r)
    integer, parameter :: K = 4
    include 'support/exact.inc'
  end function
  function inline_8(x, y, n) result(r)
    integer, parameter :: K = 8
    include 'support/exact.inc'
  end function
  function inline_16(x, y, n) result(r)
    integer, parameter :: K = 16
    include 'support/exact.inc'
  end function
  function library_4(x, y, n) result(r)
    use ieee_exceptions
    integer, parameter :: K = 4
    include 'support/exact.inc'
  end function
  function library_8(x, y, n) result(r)
    use ieee_exceptions
    integer, parameter :: K = 8
    include 'support/exact.inc'
  end function
  function library_16(x, y, n) result(r)
    use ieee_exceptions
    integer, parameter :: K = 16
    include 'support/exact.inc'
  end function
end module

program exact
  use both_ways
  use ieee_arithmetic
  implicit none
  type(ieee_round_type), parameter :: modes(4) = [ieee_nearest, ieee_up, ieee_down, ieee_to_zero]
  real(16) :: x, y
  real(8) :: u(3)
  integer :: i, n
  do i = 1, 20000
    call ieee_set_rounding_mode(modes(merge(mod(i/8, 4) + 1, 1, mod(i, 8) == 0)))
    x = drawn()
    y = drawn()
    call random_number(u)
    if (u(1) < 0.1) y = -x*(1 + u(2)*2.0_16**(-mod(i, 120)))
    if (u(1) > 0.9) x = y*int(2**(30*u(2)))
    n = nint(3000*(u(3) - 0.5)**3)*merge(4, 1, u(2) < 0.3)
    call compare(real(inline_4(real(x), real(y), n), 16), real(library_4(real(x), real(y), n), 16))
    call compare(real(inline_8(dble(x), dble(y), n), 16), real(library_8(dble(x), dble(y), n), 16))
    call compare(inline_16(x, y, n), library_16(x, y, n))
  end do
contains
  ! Numbers of few digits and of many, of every size.
  real(16) function drawn()
    integer, parameter :: spans(6) = [4, 30, 60, 150, 1080, 16500]
    real(16) :: v(4)
    call random_number(v)
    drawn = 2*v(1) - 1
    if (v(2) < 0.4) drawn = anint(scale(drawn, int(300*v(2))))/scale(1.0_16, int(300*v(2)))
    drawn = scale(drawn, nint((2*v(3) - 1)*spans(1 + int(6*v(4)))))
    if (v(2) > 0.99) drawn = ieee_value(drawn, ieee_quiet_nan)
  end function

  subroutine compare(got, wanted)
    real(16), intent(in) :: got(:), wanted(:)
    logical :: same(size(got))
    same = (got == wanted .and. sign(1.0_16, got) == sign(1.0_16, wanted)) &
           .or. (ieee_is_nan(got) .and. ieee_is_nan(wanted))
    if (all(same)) return
    print *, i, x, y, n, findloc(same, .false.), pack(got, .not. same), pack(wanted, .not. same)
    error stop 1
  end subroutine
end program

! native: valgrind has no floating-point flags
! flags: -O3
! Where the flags are accessible, an operation that the source skips signals nothing.
module elsewhere
contains
  real function unguarded(x)
    unguarded = 1/x
  end function
end module

module flags_passed_on
  use ieee_exceptions
end module

module kernels
  use flags_passed_on
  use elsewhere
  implicit none
contains
  subroutine masked(a, b, n)
    integer :: n, i
    real(8) :: a(n), b(n), quotient
    do i = 1, n
      quotient = 0
      if (a(i) > 0) quotient = b(i)/a(i)
      b(i) = quotient
    end do
  end subroutine

  subroutine plain(a, factor)
    real :: a(:), factor
    a = a*factor
  end subroutine

  subroutine nested(a, b)
    real :: a(:), b(:)
    integer :: i
    do i = 1, size(a)
      if (a(i) /= 0 .and. b(i)/a(i) > 1) then
        if (b(i) < 1e10) b(i) = b(i)*b(i)
      else if (a(i) > 0 .or. b(i) == 3) then
        b(i) = sqrt(a(i))
      else
        b(i) = -1
      end if
    end do
  end subroutine

  subroutine functions(a, k)
    real :: a(:)
    integer :: k(:)
    where (abs(a) < 100) k = nint(a)
    where (a > 0) a = log(a)
  end subroutine

  subroutine invariant(a, d, rows)
    real :: a(:, :), d
    integer :: rows, i, j
    do j = 1, size(a, 2)
      do i = 1, rows
        a(i, j) = a(i, j)*(1/d)
      end do
      if (d /= 0) a(:, j) = a(:, j) + 2/d
    end do
  end subroutine

  real function scalars(x, big, n)
    real, value :: x, big
    integer, value :: n
    scalars = 1/merge(x, 1.0, x /= 0) + x**n + dim(-big, big) + norm2([big/2, 0.0])/big
    if (x /= 0) scalars = unguarded(x)
    if (x == 0) return
    scalars = 3/x
  end function

  subroutine pairs(a, b, z)
    real :: a(2), b(2)
    complex :: z
    a = a/b
    z = z/cmplx(b(1), b(2))
  end subroutine
end module

subroutine in_host(a)
  use ieee_arithmetic, only: all_flags => ieee_all
  real :: a(64)
  call inner()
contains
  subroutine inner()
    where (a /= 0) a = 1/a
  end subroutine
end subroutine

program skipped_operations
  use kernels
  implicit none
  real, volatile :: zero = 0, big = huge(1.0)
  integer, volatile :: none = 0
  real :: a(64), b(64), grid(8, 8)
  real(8) :: x(64), y(64)
  complex :: z
  integer :: k(64), i
  logical :: raised(3)

  x = [(mod(i, 2)*2 + zero, i = 1, 64)]
  y = 8
  call masked(x, y, 64 + none)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (sum(y) == 128)) error stop 1
  a = [(mod(i, 4) - 1 + zero, i = 1, 64)]
  b = [(merge(big, 2.0, mod(i, 8) == 2), i = 1, 64)]
  call nested(a, b)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (all(b(1:8) == [-1.0, huge(1.0), sqrt(2.0), -1.0, -1.0, 4.0, sqrt(2.0), -1.0]))) error stop 2
  a(4::8) = -big
  k = 9
  call functions(a, k)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (all(k(1:4) == [0, 1, 2, 9]))) error stop 3
  grid = 1
  call invariant(grid, zero, none)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (all(grid == 1))) error stop 4
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (scalars(zero, big, 2 + none) == 1.5)) error stop 5
  a = 6 + zero
  b = 2 + zero
  z = 4 + zero
  call pairs(a, b, z)
  call plain(a, 2 + zero)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (a(2) == 6 .and. z == (1, -1))) error stop 6
  a(::2) = zero
  call in_host(a)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. .not. (a(1) == 0)) error stop 7

  ! What the source does compute still signals.
  a = zero
  call pairs(b, a, z)
  call ieee_get_flag(ieee_usual, raised)
  if (.not. raised(2)) error stop 8
end program

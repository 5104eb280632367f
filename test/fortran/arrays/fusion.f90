! flags: -O2
! Neighbouring array assignments share loops only where that changes nothing.
module fusion_kernels
  implicit none
contains
  ! The second statement finds its operands in registers.
  ! ir-function: exchange
  ! ir-count: 2 = load fp128
  subroutine exchange(n, x, y, t) bind(c)
    integer, value :: n
    real(16) :: x(n), y(n), t(n)
    t = x / y
    x = t / y + t / x + t * t / (x + y) + sin(t) + cos(y) + exp(x)
  end subroutine

  ! The temporary has two columns, whatever the matrix has.
  ! ir-function: smooth
  ! ir-not: @_jf_(scratch_)?allocate
  subroutine smooth(n, a) bind(c)
    integer, value :: n
    integer :: a(50, n)
    a(:, 2:n - 1) = a(:, 1:n - 2) + a(:, 3:n)
  end subroutine
end module

program fusion
  use fusion_kernels
  implicit none
  integer :: m, n
  do m = 2, 22, 10
    do n = 2, 11, 3
      call staggered(m, n)
      call through_pointers(m, n)
      call reallocating(m, n)
    end do
  end do
  call reading_early(7)
  call smoothing
contains
  ! A reference to a function keeps its statement out of any group.
  function same(a)
    integer, intent(in) :: a(:, :)
    integer :: same(size(a, 1), size(a, 2))
    same = a
  end function

  function sample(m, n)
    integer, intent(in) :: m, n
    integer :: sample(m, n), i
    sample = reshape([(mod(i * i, 101), i = 1, m * n)], [m, n])
  end function

  subroutine staggered(m, n)
    integer, intent(in) :: m, n
    integer, dimension(m, n) :: a, b, c, x, y, z
    integer :: k
    a = sample(m, n); b = 2 * a; c = 3 - a
    x = same(a); y = same(b); z = same(c)
    k = n / 2

    b(2:m - 1, 2:n - 1) = a(:m - 2, 2:n - 1) + a(3:, 2:n - 1) + a(2:m - 1, :n - 2) + a(2:m - 1, 3:)
    a(2:m - 1, 2:n - 1) = a(2:m - 1, 2:n - 1) - b(2:m - 1, 2:n - 1)
    c(:, :n - k) = a(:, k + 1:) + b(:, :n - k)
    c(2:, :) = c(:m - 1, :) + a(2:, :)
    a(:, 3:n - 1) = a(:, :n - 3) + a(:, 4:) + c(:, 3:n - 1)
    b(:, 2:) = b(:, :n - 1) + a(:, 2:)
    c = c + b(:, n:1:-1)
    b = cshift(c, 1, 2)
    c = c + 1

    y(2:m - 1, 2:n - 1) = same(x(:m - 2, 2:n - 1) + x(3:, 2:n - 1) + x(2:m - 1, :n - 2) + x(2:m - 1, 3:))
    x(2:m - 1, 2:n - 1) = same(x(2:m - 1, 2:n - 1) - y(2:m - 1, 2:n - 1))
    z(:, :n - k) = same(x(:, k + 1:) + y(:, :n - k))
    z(2:, :) = same(z(:m - 1, :) + x(2:, :))
    x(:, 3:n - 1) = same(x(:, :n - 3) + x(:, 4:) + z(:, 3:n - 1))
    y(:, 2:) = same(y(:, :n - 1) + x(:, 2:))
    z = same(z + y(:, n:1:-1))
    y = same(cshift(z, 1, 2))
    z = same(z + 1)
    if (any(a /= x) .or. any(b /= y) .or. any(c /= z)) error stop 1
  end subroutine

  subroutine through_pointers(m, n)
    integer, intent(in) :: m, n
    integer, target :: a(m, n)
    integer :: b(m, n), old(m, n)
    integer, pointer :: p(:, :)
    old = sample(m, n)
    a = same(old)
    p => a(m:1:-1, n:1:-1)
    a = a + 1
    b = a + p
    p = b - old
    if (any(b /= 2 + old + old(m:1:-1, n:1:-1)) .or. any(a /= 2 + old)) error stop 2
    associate (turned => a(:, n:1:-1))
      a = 2 * old
      b = turned + old
    end associate
    if (any(b /= old + 2 * old(:, n:1:-1))) error stop 3
  end subroutine

  subroutine reallocating(m, n)
    integer, intent(in) :: m, n
    integer, allocatable :: a(:, :), b(:, :), c(:, :)
    integer :: old(m, n)
    old = sample(m, n)
    allocate (a(0:m - 1, -1:n - 2), c(1, 1))
    a(:, :) = same(old)
    b = a
    c = b(:, 0:) + 1
    b = c
    a = a(:, 0:) + b
    if (any(shape(b) /= [m, n - 1]) .or. any(lbound(b) /= 1)) error stop 4
    if (any(a /= 2 * old(:, 2:) + 1) .or. any(b /= old(:, 2:) + 1)) error stop 5
  end subroutine

  subroutine reading_early(n)
    integer, intent(in) :: n
    integer :: a(n), b(n), i
    a = [(i, i = 1, n)]
    a = 2 * a
    b = a - a(n)
    a = b + sum(b)
    b = a
    a(:a(n) + 44) = b(:2)
    b(2:) = a(:n - 1)
    if (any(b /= [-54, -54, -52, -50, -48, -46, -44])) error stop 6
  end subroutine

  subroutine smoothing
    integer :: a(50, 6), old(50, 6)
    old = sample(50, 6)
    a = same(old)
    call smooth(6, a)
    if (any(a(:, 2:5) /= old(:, :4) + old(:, 3:)) .or. any(a(:, ::5) /= old(:, ::5))) error stop 7
  end subroutine
end program

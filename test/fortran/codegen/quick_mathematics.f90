! flags: -O3 -march=native
! processor: x86_64
! native: valgrind lacks the newest vector instructions
! Inline and vector functions, against the library's at a higher precision.
program quick_mathematics
  use, intrinsic :: iso_fortran_env, only: int64, real128
  implicit none
  integer, parameter :: n = 2048, wide = real128
  real(8) :: x(n), y(n), got(n), infinity
  real :: single(n)
  complex(8) :: z(n)
  complex :: c(n)
  integer(int64) :: seed = 1
  integer :: i

  infinity = transfer(int(z'7ff0000000000000', int64), infinity)
  do i = 1, n
    x(i) = merge(1 + draw(), exp(40*draw()), mod(i, 2) == 0)
    y(i) = draw()*merge(3, 40, mod(i, 3) == 0)
  end do
  x(:12) = [0d0, 0d0, -2d0, -2d0, 1d0, infinity, 1d-310, 2d0, 2d0, 10d0, 1.0001d0, 0d0]
  y(:12) = [2d0, -1d0, 3d0, 0.5d0, infinity, -1d0, 0.5d0, 1023d0, -1074d0, 15d0, 1d6, 0d0]
  got = x**y
  call check(got, real(x, wide)**real(y, wide), 2, 1)
  if (got(10) /= 1d15) error stop 2
  single = real(x)**real(y)
  call check_single(single, real(real(x), wide)**real(real(y), wide), 3)
  got = x**1.5d0
  call check(got, real(x, wide)**1.5_wide, 2, 4)
  got = x**(-1.5d0)
  call check(got, real(x, wide)**(-1.5_wide), 3, 5)
  got = x**2.5d0
  call check(got, real(x, wide)**2.5_wide, 3, 6)
  y(13:15) = [1d-200, -infinity, got(3)]
  got = tanh(y)
  call check(got, tanh(real(y, wide)), 4, 7)

  do i = 1, n
    x(i) = draw()*10d0**mod(i, 20)
    y(i) = draw()
    if (mod(i, 5) == 0) x(i) = nearest(y(i)*i, merge(1d0, -1d0, mod(i, 2) == 0))
  end do
  x(:5) = [3d0, infinity, 1d300, -6d0, 1d0]
  y(:5) = [infinity, 2d0, 1d-300, 3d0, 0d0]
  got = mod(x, y)
  call check(got, mod(real(x, wide), real(y, wide)), 0, 8)
  if (sign(1d0, got(4)) /= -1) error stop 9
  single = mod(real(x), real(y))
  call check(real(single, 8), mod(real(real(x), wide), real(real(y), wide)), 0, 10)

  do i = 1, n
    z(i) = cmplx(draw(), draw()*10d0**(-mod(i, 9)), 8)*10d0**(mod(i, 629) - 320)
  end do
  z(:3) = [cmplx(0, 0, 8), cmplx(infinity, 1, 8), cmplx(1d308, 1d308, 8)]
  got = abs(z)
  call check(got, abs(cmplx(z, kind=wide)), 2, 11)
  c = cmplx(z)
  single = abs(c)
  call check_single(single, abs(cmplx(c, kind=wide)), 12)

  do i = 1, n
    x(i) = 712*draw()
    y(i) = 9*draw()
  end do
  x(:3) = [709.9d0, 1d4, -infinity]
  y(:3) = [0.8d0, 0d0, 1d0]
  z = exp(cmplx(x, y, 8))
  call check(z%re, real(exp(cmplx(x, y, wide))), 10, 13)
  call check(z%im, aimag(exp(cmplx(x, y, wide))), 10, 14)

contains

  real(8) function draw()
    seed = mod(48271*seed, 2147483647_int64)
    draw = seed/1073741823.5d0 - 1
  end function

  subroutine check(values, exact, units, code)
    real(8), intent(in) :: values(:)
    real(wide), intent(in) :: exact(:)
    integer, intent(in) :: units, code
    real(8) :: near(size(exact))
    near = real(exact, 8)
    if (.not. all(values == near .or. (isnan(values) .and. isnan(near)) &
                  .or. abs(values - near) <= units*spacing(near))) error stop code
  end subroutine

  subroutine check_single(values, exact, code)
    real, intent(in) :: values(:)
    real(wide), intent(in) :: exact(:)
    integer, intent(in) :: code
    real :: near(size(exact))
    near = real(exact)
    if (.not. all(values == near .or. (isnan(values) .and. isnan(near)) &
                  .or. abs(values - near) <= 2*spacing(near))) error stop code
  end subroutine
end program

! processor: x86_64 aarch64
! native: valgrind does not know the conversions of half precision
#define SAME(constant, variable, expected) if ((constant) /= expected .or. (variable) /= expected) error stop __LINE__
module halves
  use iso_fortran_env, only: hp => real16
  implicit none
  real(hp), parameter :: third = 1.0_hp/3
  type, bind(c) :: colour
    real(hp) :: r, g, b
  end type
  interface digits_of
    module procedure of_half, of_single
  end interface
contains
  integer function of_half(x)
    real(hp), value :: x
    of_half = digits(x)
  end function
  integer function of_single(x)
    real, value :: x
    of_single = digits(x)
  end function
  type(colour) function tinted(c, z) bind(c)
    type(colour), value :: c
    complex(hp), value :: z
    tinted = colour(c%b, z%re, z%im)
  end function
end module

program half_precision
  use halves
  use ieee_arithmetic
  implicit none
  real(hp), volatile :: one = 1, big = 2048, x
  complex(hp), volatile :: z = (300, 400)
  real(hp) :: many(200)
  type(colour) :: c
  character(60) :: text

  if (selected_real_kind(3) /= 4 .or. digits_of(one) /= 11 .or. digits_of(1.0) /= 24) error stop 1
  if (huge(x) /= 65504 .or. precision(x) /= 3 .or. range(x) /= 4 .or. storage_size(z) /= 32) error stop 2
  SAME(transfer(third, 0_2), transfer(one/3, 0_2), int(z'3555'))
  SAME(2048.0_hp + 1, big + one, 2048.0)
  SAME(2048.0_hp + 1.0, big + 1.0, 2049.0)
  SAME(sqrt(2.0_hp), sqrt(2*one), 1.4140625)
  SAME(exp(1.0_hp), exp(one), 2.71875)
  SAME(2.0_hp**0.5_hp, (2*one)**0.5_hp, 1.4140625)
  SAME(2048.0_hp**(-2), big**(-2), 2.0**(-22))
  SAME(mod(2048.0_hp, 3.0_hp), mod(big, 3*one), 2.0)
  SAME(nint(2.5_hp), nint(2.5_hp*one), 3)
  SAME(floor(-2.5_hp), floor(-2.5_hp*one), -3)
  SAME(sind(30.0_hp), sind(30*one), 0.5)
  SAME(nearest(2048.0_hp, 1.0), nearest(big, 1.0), 2050.0)
  SAME(nearest(-1.0_hp, 1.0), nearest(-one, 1.0), -0.99951171875)
  SAME(nearest(0.0_hp, -1.0), nearest(0*one, -1.0), -2.0**(-24))
  SAME(spacing(2048.0_hp), spacing(big), 2.0)
  SAME(exponent(2048.0_hp), exponent(big), 12)
  SAME(abs((300.0_hp, 400.0_hp)), abs(z), 500.0)
  SAME((300.0_hp, 400.0_hp)/(300.0_hp, 400.0_hp), z/z, (1.0, 0.0))
  SAME(norm2([300.0_hp, 400.0_hp]), norm2([z%re, z%im]), 500.0)
  SAME(maxval([1.0_hp, 2048.0_hp]), maxval([one, big]), 2048.0)
  SAME(real(2049.0000001d0, hp), real(2049.0000001d0*one, hp), 2050.0)
  if (.not. out_of_range(70000*int(one), x) .or. out_of_range(big, 0)) error stop 3
  if (ieee_next_up(one) /= 1 + epsilon(x) .or. ieee_is_finite(big*big)) error stop 4
  if (ieee_class(tiny(x)*one/2) /= ieee_positive_subnormal) error stop 5

  c = tinted(colour(1, 2, 3), z)
  if (any([c%r, c%g, c%b] /= [3, 300, 400])) error stop 6
  call random_number(many)
  if (minval(many) < 0 .or. maxval(many) >= 1 .or. abs(sum(real(many)) - 100) > 25) error stop 7

  write (text, '(g0, f8.1, es11.3)') third, huge(x), tiny(x)
  if (text /= '0.33325 65504.0  6.104E-05') error stop 8
  write (text, *) third, z
  z = 0
  read (text, *) x, z
  if (x /= third .or. z /= (300, 400)) error stop 9
end program

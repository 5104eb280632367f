program real_editing
  implicit none
  character(100) :: s
  real :: x, y, z, zero
  complex :: c
  integer :: k

  write (s, '(f8.3, f6.0, f4.3, f3.2, 1x, f0.2, f5.1)') 3.14159, 2.7, 0.125, -0.5, 12.5, -0.01
  call expect(s, '   3.142    3..125*** 12.50 -0.0')
  write (s, '(e12.4, e12.4e3, d12.4, e9.4)') 1234.56, 1234.56, 1234.56d0, 1234.56
  call expect(s, '  0.1235E+04 0.1235E+004  0.1235D+04.1235E+04')
  write (s, '(es12.4, en12.3, en12.3, es10.2e1)') 1234.56, 12345.6, 0.0005, 1e10
  call expect(s, '  1.2346E+03  12.346E+03 500.000E-06**********')
  write (s, '(e12.4, es12.4)') 1d100, 1d-200
  call expect(s, '  0.1000+101  1.0000-200')
  write (s, '(1p, e12.4, f8.2, -1p, e12.4, 2p, e12.4)') 1234.56, 1.5, 1234.56, 1234.56
  call expect(s, '  1.2346E+03   15.00  0.0123E+05  12.346E+02')
  write (s, '(4g12.4, "|")') 0.0, 0.05, 999.96, 9999.6
  call expect(s, '   0.000      0.5000E-01   1000.      0.1000E+05|')
  write (s, '(dc, f5.2, dp, f5.2, sp, f6.2)') 1.5, 1.5, 1.5
  call expect(s, ' 1,50 1.50 +1.50')
  write (s, '(2f5.1)', decimal='comma', sign='plus') (1.0, -2.0)
  call expect(s, ' +1,0 -2,0')
  zero = 0
  write (s, '(f10.1, f4.1, f5.1, f2.0)') -1 / zero, -1 / zero, zero / zero, 1 / zero
  call expect(s, ' -Infinity-Inf  NaN**')
  write (s, '(f8.1, e8.1, sp, g8.1, es9.1, f0.1)') 1 / zero, -1 / zero, (1 / zero, k = 1, 3)
  call expect(s, 'Infinity    -Inf    +Inf+Infinity+Inf')

  s = '  123 1.5e2 2.5-1'
  read (s, '(f5.2, e6.1, d6.0)') x, y, z
  call check(x == 1.23 .and. y == 150 .and. z == 0.25, 'implied points and exponents')
  s = ' 15.0 1.5e1'
  read (s, '(1p, f5.0, f6.0)') x, y
  call check(x == 1.5 .and. y == 15, 'a scale factor acts only without an exponent')
  s = ' -inf  nan'
  read (s, '(2f5.0)') x, y
  call check(x < -huge(x) .and. y /= y, 'infinity and NaN')
  s = '1,5 2,5'
  read (s, '(2f4.0)', decimal='comma') c
  call check(c == (1.5, 2.5), 'decimal comma')
contains
  include 'support/checks.inc'
end program

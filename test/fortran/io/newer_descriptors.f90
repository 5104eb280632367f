program newer_descriptors
  implicit none
  character(60) :: s
  real :: x

  write (s, '(at, "|", at, "|")') 'ab  ', '  '
  call expect(s, 'ab||')
  write (s, '(lzs, f5.2, lzp, f5.2, lz, f5.2)') 0.5, 0.5, 0.5
  call expect(s, '  .50 0.50 0.50')
  write (s, '(f5.2)', leading_zero='suppress') 0.5
  call expect(s, '  .50')
  write (s, '(ex0.1, 1x, ex14.3e3)') 1.5, -10.0d0
  call expect(s, '0X1.8P+0  -0X1.400P+003')
  s = '0x1.8p1'
  read (s, '(f10.0)') x
  call check(x == 3, 'hexadecimal input')
  write (s, '(*(g0, :, ","))') 1, .true., 'ab', 1.5
  call expect(s, '1,T,ab,1.50000000')
  write (s, '(es0.2, 1x, es9.2e0)') 1234.0, 1e-10
  call expect(s, '1.23E+3  1.00E-10')
contains
  include 'support/checks.inc'
end program

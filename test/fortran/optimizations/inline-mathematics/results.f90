! flags: -fenable=inline-mathematics -Minfo=inline-mathematics
program results  ! remark: inline-mathematics:
  real(8), volatile :: x, big
  complex(8) :: z
  x = 4
  big = 1d300
  z = cmplx(3*big, x*big, 8)
  if (abs(abs(z)/big - 5) > 1d-14) error stop 1
  if (x**1.5d0 /= 8 .or. x**(-0.5d0) /= 0.5d0) error stop 2
  if (mod(x + 3.5d0, x) /= 3.5d0 .or. mod(-x - 1, x) /= -1) error stop 3
  z = exp(cmplx(0, x*atan(1d0), 8))
  if (abs(z + 1) > 1d-15) error stop 4
end program

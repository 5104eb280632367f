! flags: -fenable=vector-mathematics -Minfo=vector-mathematics
! processor: x86_64
program results  ! remark: vector-mathematics:
  real(8) :: x(1003), y(1003)
  integer :: i
  x = [(i/100d0, i = 1, size(x))]
  y = sin(x)**2 + cos(x)**2
  if (any(abs(y - 1) > 1d-14)) error stop 1
  y = log(exp(x))
  if (any(abs(y - x) > 1d-13)) error stop 2
end program

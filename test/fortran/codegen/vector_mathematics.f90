! processor: x86_64
! flags: -O2 -fdisable=processor-dispatch
program vector_mathematics
  implicit none
  real(8) :: x(1000), y(1000)
  integer :: i
  x = [(i / 100d0, i = 1, size(x))]
  call waves(x, y, size(x))
  if (any(abs(y - 1) > 1d-14)) error stop 1
end program

subroutine waves(x, y, n)
  real(8) :: x(n), y(n)
  do i = 1, n
    y(i) = exp(log(x(i))) / x(i)
  end do
end subroutine
! ir: call .*@_ZGVbN2v_exp\(

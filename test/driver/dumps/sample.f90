module m
  integer :: count = 3
contains
  subroutine scale(v, n, s)
    integer :: n
    real :: v(2:n), s
    v = v*s + 1.0
  end subroutine
end module
program demo
  use m
  real :: a(10)
  real, allocatable :: b(:)
  common /store/ k, a
  a = [(real(i), i = 1, 10)]
  b = a(1:count)
  do while (count > 0)
    call scale(a, 11, 2.0)
    count = count - 1
  end do
  print *, sum(b), '</script><img src=x onerror="injected=1"> café'
end program

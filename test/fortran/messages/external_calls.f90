! action: compile
program external_calls
  real :: a(3), half, x
  integer :: twice
  external action
  call scale(a, 3)
  call scale(a(2), 2)
  call scale(a, 3.0)   ! warning: argument 'n' of 'scale' must be INTEGER(4), not REAL(4)
  call scale(a)   ! warning: argument 'n' of 'scale' is missing
  call scale(x, 1)   ! warning: must be an array of rank 1, not a scalar
  call second(1, 2)   ! warning: too many arguments for 'second'
  x = half(1.0)   ! warning: defined as a function that returns REAL(8)
  call twice_more(1)   ! warning: used here as a subroutine
  call shaped(a)   ! warning: needs an explicit interface here, as its argument 'v' assumes its shape
  call apply(action)
  print *, twice(2)
end program

subroutine scale(v, n)
  real :: v(n)
  v = 2 * v
entry second(n)
end subroutine

double precision function half(y)
  half = y / 2
end function

integer function twice(n)
  integer :: twice_more
entry twice_more(n)
  twice = 2 * n
end function

subroutine shaped(v)
  real :: v(:)
end subroutine

subroutine apply(what)
  call what(1)
end subroutine

! The external procedures that the programs named call_* misuse.
subroutine scale_by(n, x, factor)
  integer :: n
  real :: x(n), factor
  x = factor*x
end subroutine

subroutine set_title(title)
  character(12) :: title
  title = 'Results'
end subroutine

real(8) function precise_half(x)
  real(8) :: x
  precise_half = x/2
end function

subroutine show_all(x)
  real :: x(:)
  print *, x
end subroutine

subroutine increment(n)
  integer, intent(inout) :: n
  n = n + 1
end subroutine

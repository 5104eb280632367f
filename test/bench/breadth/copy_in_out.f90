! Measures passing rows and components to explicit-shape and CONTIGUOUS dummies.
module kernels
  implicit none
contains
  subroutine shift(x, n)
    integer, intent(in) :: n
    real(8), intent(inout) :: x(n)
    x(n) = x(1) + 1
  end subroutine
  real(8) function middle(x)
    real(8), contiguous, intent(in) :: x(:)
    middle = x(size(x)/2)
  end function
end module

program copy_in_out
  use kernels
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 73000
  type point
    real(dp) :: x, y
  end type
  type(point) :: p(500)
  real(dp) :: a(50,60), s
  integer :: r, i
  a = 1
  p = point(1, 2)
  s = 0
  do r = 1, nrep
    do i = 1, 50
      call shift(a(i,:), 60)
      s = s + middle(a(i, ::2))
    end do
    call shift(p%y, 500)
    s = s + middle(p%y)
  end do
  print '(es16.8)', s
end program

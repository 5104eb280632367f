! flags: -O2 -Minfo=processor-dispatch
! processor: x86_64
! Every way of passing arguments and results goes through the function that chooses a version.
module kernels
  use iso_c_binding
  implicit none
  type, bind(c) :: weights
    real(c_double) :: of(5)
  end type
contains
  function scaled(given, x, n) result(sums) bind(c)
    type(weights), value :: given
    integer, value :: n
    real(c_double) :: x(n)
    type(weights) :: sums
    integer :: k
    do k = 1, 5
      x = given%of(k)*x + 1  ! remark: processor-dispatch:
      sums%of(k) = x(n)
    end do
  end function

  recursive subroutine halve(x, depth, label)
    real :: x(:)
    integer :: depth
    character(*) :: label
    x = 0.5*x + len(label)*x*x  ! remark: processor-dispatch:
    if (depth > 1) call halve(x, depth - 1, label(2:))
  end subroutine

  subroutine apply(action)
    interface
      complex(8) function action()
      end function
    end interface
    if (action() /= (7, -1)) error stop 3
  end subroutine

  subroutine host(n)
    integer :: n
    real(8) :: y(n)
    y = 2
    call apply(inner)
  contains
    complex(8) function inner()
      y = y*y + 3  ! remark: processor-dispatch:
      inner = cmplx(y(n), -1, 8)
    end function
  end subroutine
end module

program results
  use kernels
  implicit none
  real(8) :: x(37) = 1
  real :: z(37) = 2
  type(weights) :: sums
  sums = scaled(weights([1, 2, 3, 4, 5]), x, 37)
  if (any(sums%of /= [2, 5, 16, 65, 326]) .or. any(x /= 326)) error stop 1
  call halve(z, 2, 'ab')
  if (any(z /= 85.5)) error stop 2
  call host(37)
end program

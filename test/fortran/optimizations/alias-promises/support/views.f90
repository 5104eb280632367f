module views
  implicit none
contains
  subroutine put_real(x, i, value)
    real :: x(:), value
    integer :: i
    x(i) = value
  end subroutine

  subroutine put_integer(k, i, value)
    integer :: k(:), i, value
    k(i) = value
  end subroutine

  real function real_at(x, i)
    real :: x(:)
    integer :: i
    real_at = x(i)
  end function

  subroutine put_through_explicit_shape(k, i, value)
    integer :: k(8), i, value
    call put_integer(k, i, value)
  end subroutine
end module

! flags: -fenable=array-contraction -Minfo=array-contraction -fdump-procedure=to_scalars,to_ring
! action: compile
! dump: array-contraction
subroutine to_scalars(a, b)
  real :: a(50, 50), b(50, 50), w(2, 50, 50)
  do j = 1, 50  ! remark: array-contraction:
    do i = 1, 50
      do k = 1, 2
        w(k, i, j) = a(i, j) + k
      end do
    end do
  end do
  do j = 1, 50
    do i = 1, 50
      b(i, j) = w(1, i, j)*w(2, i, j)
    end do
  end do
end subroutine

subroutine to_ring(a)
  real :: a(50, 0:51), flux(50, 0:50)
  do j = 0, 50  ! remark: array-contraction:
    do i = 1, 50
      flux(i, j) = a(i, j + 1) - a(i, j)
    end do
  end do
  do j = 1, 50
    do i = 1, 50
      a(i, j) = a(i, j) + flux(i, j) - flux(i, j - 1)
    end do
  end do
end subroutine

subroutine spared_for_call(a, b)
  real :: a(50), b(50), w(50)
  w = a + 1  ! no-remark: array-contraction:
  b = w*w
  call show(w)
end subroutine

! Some elements keep what an earlier call has left.
subroutine spared_for_old_values(a, b)
  real :: a(50), b(50)
  real, save :: w(50) = 0
  do i = 1, 50  ! no-remark: array-contraction:
    if (a(i) > 0) w(i) = a(i)
  end do
  do i = 1, 50
    b(i) = w(i)
  end do
end subroutine

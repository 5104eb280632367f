! flags: -fenable=loop-collapsing -Minfo=loop-collapsing -fdump-procedure=fires
! action: compile
! dump: loop-collapsing
subroutine fires(a, b, n, m)
  real :: a(n, m), b(n, m)
  do j = 1, m  ! remark: loop-collapsing:
    do i = 1, n
      a(i, j) = b(i, j) + 1
    end do
  end do
end subroutine

subroutine has_gaps(a, n, m)
  real :: a(n, m)
  a(2:n, :) = 0  ! no-remark: loop-collapsing:
end subroutine

subroutine needs_an_index(a, n, m)
  real :: a(n, m)
  do j = 1, m  ! no-remark: loop-collapsing:
    do i = 1, n
      a(i, j) = j
    end do
  end do
end subroutine

subroutine gives_back_an_index(a, n, m, j)
  real :: a(n, m)
  do j = 1, m  ! no-remark: loop-collapsing:
    do i = 1, n
      a(i, j) = 0
    end do
  end do
end subroutine

! flags: -Mconcur -fdisable=all -fenable=auto-parallelization -Minfo=auto-parallelization
! action: compile
! dump: auto-parallelization
! shows: concur|parallel|chunk
subroutine fires(a, b, n)
  real :: a(n, n), b(n, n)
  do j = 1, n  ! remark: auto-parallelization:
    do i = 2, n
      a(i, j) = a(i - 1, j)*b(i, j)
    end do
  end do
end subroutine

subroutine spared(a, n, total)
  real :: a(n), small(100)
  common small
  do i = 2, n  ! no-remark: auto-parallelization:
    a(i) = a(i - 1) + 1
  end do
  do i = 1, n  ! no-remark: auto-parallelization:
    total = total + a(i)
  end do
  small = 2*small  ! no-remark: auto-parallelization:
end subroutine

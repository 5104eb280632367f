! flags: -fenable=outer-loop-vectorization -Minfo=outer-loop-vectorization
! flags: -Mneginfo=outer-loop-vectorization -fdump-procedure=fires
! action: compile
! dump: outer-loop-vectorization
subroutine fires(a, m)
  real :: a(41, m), w(40), s
  do j = 1, m  ! remark: outer-loop-vectorization:
    s = 0
    do i = 1, 40
      s = a(i, j)/(1 - s)
      w(i) = s
    end do
    do i = 40, 1, -1
      a(i, j) = w(i) + a(i + 1, j)
    end do
  end do
end subroutine

subroutine spared_for_neighbour(a, n, m)
  real :: a(n, m)
  do j = 2, m  ! remark: the trips depend on each other through 'a'
    do i = 2, n
      a(i, j) = a(i, j - 1)/a(i - 1, j)
    end do
  end do
end subroutine

! Each trip takes w(1) from the one before it.
subroutine spared_for_work_array(a, w, n, m)
  real :: a(n, m), w(n)
  do j = 1, m  ! no-remark: outer-loop-vectorization:
    do i = 2, n
      w(i) = a(i, j)/w(i - 1)
    end do
    w(1) = w(n)
  end do
end subroutine

! The inner loop fills vectors as it is.
subroutine spared_for_cost(a, b, n, m)
  real :: a(n, m), b(n, m)
  do j = 1, m  ! no-remark: outer-loop-vectorization:
    do i = 1, n
      a(i, j) = a(i, j)/b(i, j)
    end do
  end do
end subroutine

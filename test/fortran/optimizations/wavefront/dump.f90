! flags: -fenable=wavefront -Minfo=wavefront -Mneginfo=wavefront -fdump-procedure=fires
! action: compile
! dump: wavefront
subroutine fires(a)
  real :: a(100, 100)
  do j = 2, 100  ! remark: wavefront:
    do i = 2, 100
      a(i, j) = (a(i - 1, j) + a(i, j - 1))/3
    end do
  end do
end subroutine

! A point needs the end of the line before it.
subroutine spared_for_dependence(a)
  real :: a(100, 100)
  do j = 2, 100  ! remark: the trips depend on each other through 'a'
    do i = 2, 100
      a(i, j) = (a(i - 1, j) + a(100, j - 1))/3
    end do
  end do
end subroutine

! The total must keep its order.
subroutine spared_for_total(a, total)
  real :: a(100, 100)
  do j = 2, 100  ! no-remark: wavefront:
    do i = 2, 100
      a(i, j) = (a(i - 1, j) + a(i, j - 1))/3
      total = total + a(i, j)
    end do
  end do
end subroutine

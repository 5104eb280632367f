! flags: -fenable=loop-annotation -Minfo=loop-annotation -fdump-procedure=fires
! action: compile
! dump: loop-annotation
subroutine fires(a, b, places, total)
  real :: a(100), b(100)
  integer :: places(100)
  do concurrent (i = 1:100)  ! remark: loop-annotation:
    a(places(i)) = b(i)
  end do
  do i = 1, 100  ! remark: loop-annotation:
    total = total + b(i)
  end do
end subroutine

! Each trip may use the same element as scratch space.
subroutine spared(a, b, scratch, places)
  real :: a(100), b(100), scratch(100)
  integer :: places(100)
  do concurrent (i = 1:100)  ! no-remark: loop-annotation:
    scratch(places(i)) = b(i)
    a(i) = scratch(places(i))
  end do
end subroutine

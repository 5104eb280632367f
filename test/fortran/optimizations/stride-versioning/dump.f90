! flags: -fenable=stride-versioning -Minfo=stride-versioning -fdump-procedure=fires
! action: compile
! dump: stride-versioning
subroutine fires(a)
  real :: a(:)
  do i = 1, 100  ! remark: stride-versioning:
    a(i) = 0
  end do
end subroutine

! The stride of an absent array cannot be read.
subroutine spared(a, n)
  real, optional :: a(:)
  do i = 1, n  ! no-remark: stride-versioning:
    if (present(a)) a(i) = 0
  end do
end subroutine

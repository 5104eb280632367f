! flags: -fenable=common-separation -Minfo=common-separation -fdump-procedure=fires
! action: compile
! dump: common-separation
subroutine fires(n)
  common /grid/ a(100), b(100), scale, c(10)
  do i = 1, 100  ! remark: common-separation:
    b(i) = scale*a(i)
  end do
  do i = 2, n  ! remark: common-separation:
    c(i) = a(i - 1) + a(i + 1) + b(i)
  end do
end subroutine

subroutine spared(n, places)
  integer :: places(n)
  common /grid/ a(100), b(100), scale, c(10)
  common /other/ d(100)
  do i = 1, n  ! no-remark: common-separation:
    a(i) = d(i)
  end do
  do i = 1, n  ! no-remark: common-separation:
    a(places(i)) = b(places(i))
  end do
end subroutine

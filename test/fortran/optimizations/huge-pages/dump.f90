! flags: -fenable=huge-pages -Minfo=huge-pages
! action: compile
! dump: huge-pages
! shows: huge_pages
subroutine fires(n)
  real, save :: line(2000000)  ! remark: huge-pages:
  real, save :: points(3, 1000000)  ! remark: huge-pages:
  real, save :: swept(0:2001, 2000)  ! remark: huge-pages:
  real, save :: roomy(5000, 5000)  ! no-remark: huge-pages:
  real, save :: short(500000)  ! no-remark: huge-pages:
  do i = 1, 2000
    swept(i, n) = 0
  end do
  call use(line, points, swept, roomy, short)
end subroutine

! flags: -fenable=countable-bounds -Minfo=countable-bounds
! A bound that is not set yet is still 0.
subroutine count_up(a, starts)
  real :: a(400)
  logical :: starts
  integer, save :: cells  ! remark: countable-bounds:
  if (starts) cells = 300
  do i = 1, cells + 1
    a(i) = a(i) + 1
  end do
end subroutine

program results
  real :: a(400)
  a = 0
  call count_up(a, .false.)
  call count_up(a, .true.)
  call count_up(a, .false.)
  if (a(1) /= 3 .or. any(a(2:301) /= 2) .or. any(a(302:) /= 0)) error stop 1
end program

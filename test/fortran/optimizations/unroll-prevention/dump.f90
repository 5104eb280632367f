! flags: -fenable=unroll-prevention -Minfo=unroll-prevention -fdump-procedure=fires
! action: compile
! dump: unroll-prevention
subroutine fires(table, new)
  integer :: table(12), new
  do i = 1, 11  ! remark: unroll-prevention:
    if (table(i + 1) >= new) exit
    table(i) = table(i + 1)
  end do
  table(i) = new
end subroutine

subroutine spared(table, new)
  integer :: table(12), new
  do i = 1, 12  ! no-remark: unroll-prevention:
    if (table(i) == new) exit
  end do
  do j = 1, 12  ! no-remark: unroll-prevention:
    if (table(j) == new) cycle
    table(j) = i
  end do
  do j = 1, 3  ! no-remark: unroll-prevention:
    if (table(j) == new) return
    table(j) = 0
  end do
  !dir$ unroll
  do j = 1, 12  ! no-remark: unroll-prevention:
    if (table(j) == new) return
    table(j) = 0
  end do
end subroutine

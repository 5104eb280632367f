! flags: -fenable=append-in-place -Minfo=append-in-place -fdump-procedure=fires
! action: compile
! dump: append-in-place
subroutine fires(s)
  character(:), allocatable :: s
  s = s // 'x'  ! remark: append-in-place:
end subroutine

subroutine spared(s, a)
  character(:), allocatable :: s
  integer, allocatable :: a(:)
  s = 'x' // s  ! no-remark: append-in-place:
  a = [1, a]  ! no-remark: append-in-place:
end subroutine

! flags: -fenable=search-tables -Minfo=search-tables -fdump-procedure=fires
! action: compile
! dump: search-tables
! shows: find_marked
integer function fires(s)
  character(*) :: s
  fires = scan(s, '+-')  ! remark: search-tables:
end function

integer function spared(s, set)
  character(*) :: s, set
  spared = scan(s, set)  ! no-remark: search-tables:
  spared = index(s, '+-')  ! no-remark: search-tables:
end function

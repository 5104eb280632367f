! flags: -fenable=search-strip-mining -Minfo=search-strip-mining -fdump-procedure=fires
! action: compile
! dump: search-strip-mining
integer function fires(a)
  integer :: a(1000)
  fires = findloc(a, 7, dim=1)  ! remark: search-strip-mining:
end function

integer function spared(short, words)
  integer :: short(8)
  character(4) :: words(1000)
  spared = findloc(short, 7, dim=1)  ! no-remark: search-strip-mining:
  spared = maxloc(words, dim=1)  ! no-remark: search-strip-mining:
end function

! flags: -fenable=inline-string-comparison -Minfo=inline-string-comparison -fdump-procedure=fires
! action: compile
! dump: inline-string-comparison
logical function fires(s)
  character(6) :: s
  fires = s == 'stop'  ! remark: inline-string-comparison:
end function

logical function spared(s, wide)
  character(6) :: s
  character(6, 4) :: wide
  spared = s < 'stop'  ! no-remark: inline-string-comparison:
  spared = wide == 4_'stop'  ! no-remark: inline-string-comparison:
end function

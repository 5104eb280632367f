! flags: -fenable=trim-elision -Minfo=trim-elision -fdump-procedure=fires
! action: compile
! dump: trim-elision
subroutine fires(to, from)
  character(8) :: to, from
  to = trim(from)  ! remark: trim-elision:
end subroutine

! The callee might change the variable under its argument.
subroutine spared(s)
  character(8) :: s
  call use(trim(s), s)  ! no-remark: trim-elision:
end subroutine

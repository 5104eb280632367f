! flags: -fdisable=all -fenable=trim-elision -Minfo -fopt-limit=2
! action: compile
subroutine s(a, b)
  character(8) :: a, b
  a = trim(b)  ! remark: trim-elision:
  a = trim(b)  ! remark: application 2, the last that -fopt-limit allows, is of trim-elision
  a = trim(b)  ! no-remark: trim-elision
end subroutine

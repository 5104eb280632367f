! flags: -fdisable=all -fenable=trim-elision -Minfo -fopt-limit=9
! action: compile
! message: 3 applications of optimisations, with -fopt-limit=9
subroutine s(a, b)
  character(8) :: a, b
  a = trim(b)  ! remark: trim-elision:
  a = trim(b)  ! remark: trim-elision:
  a = trim(b)  ! remark: trim-elision:
end subroutine

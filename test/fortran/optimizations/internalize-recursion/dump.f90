! flags: -fenable=internalize-recursion -Minfo=internalize-recursion
! action: compile
! dump: internalize-recursion
! shows: name=(fires|spared)
recursive subroutine fires(n)  ! remark: internalize-recursion:
  if (n > 0) call fires(n - 1)
end subroutine

recursive subroutine spared(n)  ! no-remark: internalize-recursion:
  if (n > 0) call other(n - 1)
end subroutine

! flags: -fcheck=recursion
! exit: 2
! stdout: no keyword is needed
! stderr: forbids is called again before it returns
subroutine allows(n)
  if (n > 0) call relay(n - 1)
end subroutine

non_recursive subroutine forbids(n)
  if (n > 0) call relay(-1)
end subroutine

subroutine relay(n)
  if (n >= 0) call allows(n)
  if (n < 0) call forbids(0)
end subroutine

program non_recursive
  call allows(2)
  print *, 'no keyword is needed'
  call forbids(1)
end program

! A constant in parentheses goes to an external procedure as a copy, which that may change.
program constant_in_parentheses
  do i = 1, 2
    call bump((5), n)
    if (n /= 6) stop 1
  end do
end program

subroutine bump(k, n)
  k = k + 1
  n = k
end subroutine

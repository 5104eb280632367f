program memory_recursion_forbidden
  call enter(2)
contains
  non_recursive subroutine enter(n)  ! mistake: is not RECURSIVE
    if (n > 0) call again(n - 1)
  end subroutine
  subroutine again(n)
    call enter(n)
  end subroutine
end program

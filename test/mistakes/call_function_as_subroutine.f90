program call_function_as_subroutine
  call precise_half(1d0)  ! mistake: but is called as a subroutine
end program

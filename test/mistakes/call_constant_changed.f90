program call_constant_changed
  call increment(1)  ! mistake: argument 1 is no variable
end program

program call_result_undeclared
  print *, precise_half(1d0)  ! mistake: it is a function of REAL(8), but is called as a function of REAL(4)
end program

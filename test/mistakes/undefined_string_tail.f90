program undefined_string_tail
  character(8) :: code
  code(1:3) = 'abc'
  if (code == 'abc') print *, 'same'  ! mistake: code is used before
end program

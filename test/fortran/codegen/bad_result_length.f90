subroutine bad_result_length
  character(*), external :: word
  print *, word()   ! error: must declare a length
end subroutine

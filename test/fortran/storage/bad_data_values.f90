program bad_data_values
  integer :: i
  intrinsic :: abs
  data i /1e30/   ! error: this value cannot be converted to INTEGER(4)
  equivalence (i, abs(1))   ! error: only a variable or a part of one
end program

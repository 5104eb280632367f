program bad_constant_size
  integer :: i
  integer, parameter :: table(*) = [(i, i = 1, 20000000)] ! error: at most 16777216 elements
end program

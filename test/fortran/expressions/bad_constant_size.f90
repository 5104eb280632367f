program bad_constant_size
  integer :: i
  integer, parameter :: table(*) = [(i, i = 1, 20000000)] ! error: a constant may have at most
end program

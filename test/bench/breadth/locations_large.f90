! Measures MAXLOC, MINLOC and FINDLOC, also with BACK, in 50,000 elements.
program locations_large
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 1100
  real, allocatable :: x(:)
  integer, allocatable :: k(:)
  integer(i8) :: s
  integer :: r, i
  k = [(mod(7919*i, 50021), i = 1, 50000)]
  x = k
  s = 0
  do r = 1, nrep
    x(mod(97*r, 50000) + 1) = 50021 + r
    s = s + maxloc(x, 1) + minloc(k, 1, back=.true.) + findloc(k, mod(31*r, 50021), 1) + findloc(x, -1.0, 1, back=.true.)
  end do
  print '(i0)', s
end program

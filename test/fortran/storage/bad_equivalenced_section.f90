program bad_equivalenced_section
  real :: a(10), b(10), c(10)
  equivalence (a(2), c)
  equivalence (a(2:3), b(1))   ! error: an array section cannot be in EQUIVALENCE
end program

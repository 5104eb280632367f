program undefined_outside_mask
  real :: a(3) = [1, -1, 4], roots(3)
  where (a >= 0) roots = sqrt(a)
  print *, roots  ! mistake: roots is used before
end program

program undefined_total
  integer :: total, i
  do i = 1, 3
    total = total + i  ! mistake: total is used before
  end do
  print *, total
end program

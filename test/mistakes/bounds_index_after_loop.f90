program bounds_index_after_loop
  integer :: a(3) = [1, 2, 3], i
  do i = 1, 3
    if (a(i) == 9) exit
  end do
  print *, a(i)  ! mistake: out of range for array a
end program

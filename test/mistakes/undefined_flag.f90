program undefined_flag
  logical :: found
  integer :: i, keys(3) = [1, 2, 3]
  do i = 1, 3
    if (keys(i) == 7) found = .true.
  end do
  if (found) print *, 'yes'  ! mistake: found is used before
end program

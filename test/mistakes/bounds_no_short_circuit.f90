program bounds_no_short_circuit
  integer :: a(3) = 1, i = 1
  do while (i <= 3 .and. a(i) > 0)  ! mistake: out of range for array a
    i = i + 1
  end do
end program

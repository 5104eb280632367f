program bounds_one_past_the_end
  real :: a(5)
  integer :: i, n = 5
  do i = 1, n + 1
    a(i) = i  ! mistake: out of range for array a
  end do
end program

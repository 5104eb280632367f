program bounds_zero_index
  real :: a(5) = 1
  integer :: i, n = 5
  do i = 1, n
    a(i) = a(i - 1)  ! mistake: out of range for array a
  end do
end program

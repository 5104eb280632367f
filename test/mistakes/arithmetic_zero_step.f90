program arithmetic_zero_step
  integer :: i, step = 0
  do i = 1, 10, step  ! mistake: step of a DO loop is zero
  end do
end program

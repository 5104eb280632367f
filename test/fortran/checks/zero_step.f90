! flags: -fcheck=do
! exit: 2
! stderr: the step of a DO loop is zero
! stderr: zero_step.f90
program zero_step
  n = 0
  do i = 1, 2, n
  end do
end program

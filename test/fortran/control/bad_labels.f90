subroutine labels(i, x)
  integer :: i
  real :: x
10 continue
10 continue                ! error: already on another statement
  go to 20                 ! error: no statement has the label 20
30 format (i3)
  go to 30                 ! error: cannot be jumped to
  if (i > 0) then
40 else
  end if
  go to 40                 ! error: cannot be jumped to
  write (*, 10) i          ! error: is not on a FORMAT
  assign 10 to x           ! error: scalar integer variable to hold a label
  go to 50                 ! error: inside a BLOCK construct
  block
50  continue
  end block
  do concurrent (integer :: k = 1:3)
    go to 10               ! error: would leave a DO CONCURRENT
  end do
end subroutine

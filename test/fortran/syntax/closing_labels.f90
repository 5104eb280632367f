! A branch to a closing statement ends the iteration, the construct or the unit.
program closing_labels
  implicit none
  integer :: i, total
  total = 0
  do i = 1, 4
    if (i == 2) go to 10
    total = total + i
10 end do
  if (total /= 8) stop 1
  if (total > 0) then
    go to 20
    stop 2
20 end if
  select case (total)
  case (8)
    go to 30
    stop 3
30 end select
  go to 40
  stop 4
40 end program

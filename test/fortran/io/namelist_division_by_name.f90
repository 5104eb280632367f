program namelist_division_by_name
  real :: dt
  integer :: steps, status
  character(30) :: lines(3)
  namelist /run/ dt, steps
  lines = [character(30) :: '&run dt = 1/pi', 'steps = 3', '/']
  read (lines, run, iostat=status)
  if (status <= 0) error stop 1
  lines = [character(30) :: '&run dt = 2/tau steps = 3 /', '', '']
  read (lines, run, iostat=status)
  if (status <= 0) error stop 2
  ! These are remarks after the group's end.
  lines = [character(30) :: '&run dt = 3/seconds', '&other n = 1', '/']
  read (lines, run)
  lines = [character(30) :: '&run steps = 4/end of group', 'n = 1', '']
  read (lines, run)
  if (dt /= 3 .or. steps /= 4) error stop 3
end program

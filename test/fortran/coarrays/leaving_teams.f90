! flags: -fcoarray=single
! exit: 4
! EXIT may leave the CHANGE TEAM or CRITICAL that it names, and STOP any number of teams.
program leaving_teams
  use, intrinsic :: iso_fortran_env, only: team_type
  implicit none
  type(team_type) :: outer, inner
  integer :: i
  form team (7, outer)
  visit: change team (outer)
    if (team_number() == 7) exit visit
    error stop 1
  end team visit
  if (team_number() /= -1) error stop 2
  do i = 1, 2
    alone: critical
      exit alone
    end critical alone
  end do
  change team (outer)
    form team (4, inner)
    change team (inner)
      stop team_number()
    end team
  end team
end program

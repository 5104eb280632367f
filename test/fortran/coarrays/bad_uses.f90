program uses
  use iso_fortran_env
  type :: box
    real, allocatable :: items(:)
  end type
  real, target :: x[*], plain
  real, allocatable :: a[:], b[:, :]
  real, pointer :: p
  type(box) :: boxed[*]
  type(lock_type) :: guard[*]
  type(team_type) :: team
  data x[1] /1.0/  ! error: cannot be in DATA
  x = plain[1]  ! error: only a coarray can have
  x = x[1, 2]  ! error: has corank 1, not 2
  x = x[1, team=team, team_number=1]  ! error: cannot have both
  p => x[1]  ! error: cannot be a pointer's target
  boxed[1] = boxed  ! error: cannot have an allocatable component
  allocate(boxed[1]%items(2))  ! error: cannot be allocated
  allocate(a)  ! error: but 0 cobounds are given
  call takes(plain, a)  ! error: must be a coarray, with no image selector
  call takes(x, b)  ! error: has corank 1, but its argument has 2
  sync all (until_count=1)  ! error: is not allowed here
  lock (x)  ! error: LOCK_TYPE
  guard = guard  ! error: only by its own statements
  call atomic_add(i, 1)  ! error: be a coarray or a coindexed object
  change team (team, y[*] => plain)  ! error: must be a coarray
  end team
  do i = 1, 2
    critical
      sync all  ! error: cannot be in a CRITICAL
      cycle  ! error: cannot leave a CRITICAL
    end critical
  end do
contains
  subroutine takes(fixed, allocated)
    real :: fixed[*]
    real, allocatable :: allocated[:]
  end subroutine
end program

subroutine declarations(n, fresh)
  use iso_fortran_env
  integer :: n
  real, allocatable, intent(out) :: fresh[:]  ! error: both allocatable and INTENT(OUT)
  real :: local[*]  ! error: must be saved, allocatable or a dummy
  real, allocatable :: sized[*]  ! error: needs a colon
  real, save :: closed[2]  ! error: must be explicit, and end with
  real, save :: varying[n, *]  ! error: since its cobounds vary
  real, save :: twice[*]
  codimension :: twice[*]  ! error: has been given cobounds already
  real, save :: joined[*], other
  equivalence (joined, other)  ! error: a coarray
  type :: wrong
    real :: part[*]  ! error: must be allocatable
  end type
  type :: holder
    real, allocatable :: part[:]
  end type
  type(holder), save :: nested[*]  ! error: has a coarray component
  type(lock_type) :: guard  ! error: so it must be a coarray
end subroutine

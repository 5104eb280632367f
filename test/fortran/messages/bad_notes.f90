! message: bad_notes.f90:24:3: note: did you mean 'total'?
! message: note: did you mean 'weight'?
! message: note: did you mean 'particle'?
! message: note: did you mean 'count'?
! message: note: did you mean 'real64'?
! message: note: candidate 'show_count' does not fit: argument 'count' of 'show_count' must be INTEGER(4)
! message: note: candidate 'show_pair' does not fit: argument 'y' of 'show_pair' is missing
! message: bad_notes.f90:20:11: note: 'grid' is declared here
! message: bad_notes.f90:30:25: note: 'count' is declared here
program bad_notes
  use iso_fortran_env, only: rael64
  implicit none
  type particle
    real :: weight
  end type
  interface show
    procedure show_count, show_pair
  end interface
  type(particle) :: p
  real :: grid(2, 2)
  real :: total
  type(partcle) :: q
  grid(1) = 0
  totl = 0
  p%wieght = 1
  call show(1.0)
  call show_count(cuont=1)
  call show_count(1.0)
contains
  subroutine show_count(count)
    integer :: count
  end subroutine
  subroutine show_pair(x, y)
    real :: x, y
  end subroutine
end program

! flags: -fopenmp -i8
! stderr: OPENMP DISPLAY ENVIRONMENT BEGIN
program library_routines_included
  use, intrinsic :: iso_c_binding
  implicit none
  include 'omp_lib.h'
  call omp_set_num_teams(3)
  if (omp_get_max_teams() /= 3) error stop 41
  call check_allocators
  call check_device_memory
  call check_settings
contains
  include 'support/library_checks.inc'
end program

program library_stubs
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  character(4) :: text = 'text'
  call omp_set_num_teams(3)
  if (omp_get_max_teams() /= 1 .or. omp_get_partition_num_places() /= 0) error stop 41
  if (omp_capture_affinity(text, '%n') /= 0) error stop 42
  if (text /= '' .or. omp_pause_resource_all(omp_pause_hard) /= 0) error stop 43
  call check_allocators
  call check_device_memory
  call check_settings
contains
  include 'library_checks.inc'
end program

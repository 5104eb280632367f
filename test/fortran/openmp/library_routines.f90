! flags: -fopenmp
! env: OMP_PLACES=threads OMP_PROC_BIND=close
! stderr: OPENMP DISPLAY ENVIRONMENT BEGIN
! stdout: level 0
program library_routines
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  character(20) :: text
  integer(4), allocatable :: narrow(:)
  integer(8), allocatable :: wide(:)
  logical :: in_task

  call omp_set_num_teams(3)
  call omp_set_teams_thread_limit(2_8)
  if (omp_get_max_teams() /= 3 .or. omp_get_teams_thread_limit() /= 2) error stop 41
  !$omp task shared(in_task)
  in_task = omp_in_explicit_task()
  !$omp end task
  !$omp taskwait
  if (.not. in_task) error stop 42

  call omp_set_affinity_format('level %L')
  if (omp_get_affinity_format(text) /= 8) error stop 43
  if (text /= 'level %L') error stop 44
  if (omp_capture_affinity(text, 'thread %0.3n') /= 10) error stop 45
  if (text /= 'thread 000') error stop 46
  call omp_display_affinity('')

  allocate (narrow(omp_get_partition_num_places()), source=-1)
  allocate (wide(size(narrow)), source=-1_8)
  call omp_get_partition_place_nums(narrow)
  call omp_get_partition_place_nums(wide)
  if (size(wide) == 0 .or. any(narrow /= wide) .or. any(wide < 0)) error stop 47
  wide = -1
  call omp_get_place_proc_ids(0, narrow)
  call omp_get_place_proc_ids(0_8, wide)
  if (narrow(1) /= wide(1)) error stop 48

  call check_dependent_copy
  call check_allocators
  call check_device_memory
  call check_settings
contains
  subroutine check_dependent_copy
    integer(4), target :: source, copy
    integer(omp_depend_kind) :: object
    integer(c_size_t), parameter :: none = 0
    source = 0
    !$omp parallel num_threads(2)
    !$omp single
    !$omp depobj(object) depend(in: source)
    !$omp task depend(out: source)
    source = 7
    !$omp end task
    if (omp_target_memcpy_async(c_loc(copy), c_loc(source), c_sizeof(copy), none, none, omp_initial_device, &
                                omp_initial_device, 1, [object]) /= 0) error stop 49
    !$omp depobj(object) destroy
    !$omp end single
    !$omp end parallel
    if (copy /= 7) error stop 50
  end subroutine

  include 'support/library_checks.inc'
end program

! The OpenMP routines, which libomp has under their Fortran names. Kinds are explicit, and a routine
! that takes an INTEGER or LOGICAL is generic, so that programs compiled with -i8 can call it.
module omp_lib
  use omp_lib_kinds
  implicit none
  include '../include/omp_lib_interfaces.inc'

#define GETTER(TYPE, routine) \
  interface; TYPE function routine(); end function; end interface

! The wider specific reads the low half of its argument.
#define SETTER(TYPE, routine, arg) \
  interface routine; \
    subroutine routine(arg); TYPE(4), intent(in) :: arg; end subroutine; \
    subroutine routine##_8(arg) bind(c, name=#routine // '_'); integer(8), intent(in) :: arg; end subroutine; \
  end interface
#define QUERY(routine, arg) \
  interface routine; \
    integer(4) function routine(arg); integer(4), intent(in) :: arg; end function; \
    integer(4) function routine##_8(arg) bind(c, name=#routine // '_'); integer(8), intent(in) :: arg; end function; \
  end interface
#define SWITCH(routine, arg) \
  interface routine; \
    subroutine routine(arg); logical(4), intent(in) :: arg; end subroutine; \
    subroutine routine##_8(arg) bind(c, name=#routine // '_'); logical(8), intent(in) :: arg; end subroutine; \
  end interface
#define LOCKING(routine, arg) \
  interface; subroutine routine(arg); integer(8) :: arg; end subroutine; end interface
#define HINTED(routine, arg) \
  interface; subroutine routine(arg, hint); integer(8) :: arg; integer(4), intent(in) :: hint; end subroutine; end interface

  GETTER(integer(4), omp_get_num_threads)
  GETTER(integer(4), omp_get_max_threads)
  GETTER(integer(4), omp_get_thread_num)
  GETTER(integer(4), omp_get_num_procs)
  GETTER(integer(4), omp_get_thread_limit)
  GETTER(integer(4), omp_get_max_active_levels)
  GETTER(integer(4), omp_get_level)
  GETTER(integer(4), omp_get_active_level)
  GETTER(integer(4), omp_get_proc_bind)
  GETTER(integer(4), omp_get_num_places)
  GETTER(integer(4), omp_get_place_num)
  GETTER(integer(4), omp_get_partition_num_places)
  GETTER(integer(4), omp_get_default_device)
  GETTER(integer(4), omp_get_initial_device)
  GETTER(integer(4), omp_get_num_devices)
  GETTER(integer(4), omp_get_num_teams)
  GETTER(integer(4), omp_get_team_num)
  GETTER(integer(4), omp_get_max_task_priority)
  GETTER(integer(4), omp_get_supported_active_levels)
  GETTER(integer(4), omp_get_device_num)
  GETTER(integer(4), omp_get_max_teams)
  GETTER(integer(4), omp_get_teams_thread_limit)
  GETTER(logical(4), omp_in_explicit_task)
  GETTER(logical(4), omp_in_parallel)
  GETTER(logical(4), omp_in_final)
  GETTER(logical(4), omp_get_dynamic)
  GETTER(logical(4), omp_get_nested)
  GETTER(logical(4), omp_get_cancellation)
  GETTER(logical(4), omp_is_initial_device)
  GETTER(real(8), omp_get_wtime)
  GETTER(real(8), omp_get_wtick)
  SETTER(integer, omp_set_num_threads, num_threads)
  SETTER(integer, omp_set_max_active_levels, max_levels)
  SETTER(integer, omp_set_default_device, device_num)
  SETTER(integer, omp_set_num_teams, num_teams)
  SETTER(integer, omp_set_teams_thread_limit, thread_limit)
  SWITCH(omp_set_dynamic, dynamic_threads)
  SWITCH(omp_set_nested, nested)
  QUERY(omp_get_ancestor_thread_num, level)
  QUERY(omp_get_team_size, level)
  QUERY(omp_get_place_num_procs, place_num)
  LOCKING(omp_init_lock, svar)
  LOCKING(omp_destroy_lock, svar)
  LOCKING(omp_set_lock, svar)
  LOCKING(omp_unset_lock, svar)
  LOCKING(omp_init_nest_lock, nvar)
  LOCKING(omp_destroy_nest_lock, nvar)
  LOCKING(omp_set_nest_lock, nvar)
  LOCKING(omp_unset_nest_lock, nvar)
  HINTED(omp_init_lock_with_hint, svar)
  HINTED(omp_init_nest_lock_with_hint, nvar)

  interface omp_set_schedule
    subroutine omp_set_schedule(kind, chunk_size)
      integer(4), intent(in) :: kind, chunk_size
    end subroutine
    subroutine omp_set_schedule_8(kind, chunk_size) bind(c, name='omp_set_schedule_')
      integer(4), intent(in) :: kind
      integer(8), intent(in) :: chunk_size
    end subroutine
  end interface

  interface
    logical(4) function omp_test_lock(svar)
      integer(8) :: svar
    end function
    integer(4) function omp_test_nest_lock(nvar)
      integer(8) :: nvar
    end function
  end interface
end module

! flags: -fopenmp
! sources: support/locks.c support/team.c
! Whichever language makes a lock or first enters a section, the other is kept out.
module counting
  use, intrinsic :: iso_c_binding
  use omp_lib
  implicit none
  interface
    subroutine count_in_section(is_ours, action, total) bind(c)
      import
      integer(c_int), value :: is_ours
      type(c_funptr), value :: action
      integer(c_int) :: total
    end subroutine
    subroutine make_lock(lock) bind(c)
      import
      integer(omp_lock_kind) :: lock
    end subroutine
    subroutine count_under_lock(lock, action, total) bind(c)
      import
      integer(omp_lock_kind) :: lock
      type(c_funptr), value :: action
      integer(c_int) :: total
    end subroutine
    subroutine run_in_team(work) bind(c)
      import
      type(c_funptr), value :: work
    end subroutine
    integer(c_int) function sched_yield() bind(c)
      import
    end function
  end interface
contains
  ! It loses counts unless it runs alone.
  subroutine count_slowly(total) bind(c)
    integer(c_int), volatile :: total
    integer :: before
    before = total
    if (mod(before, 16) == 0) before = before + sched_yield()
    total = before + 1
  end subroutine

  ! In a team of C's, loops and turns are libomp's, even inside an ORDERED loop of ours.
  subroutine work_for_c() bind(c)
    integer, save :: last
    integer :: i
    !$omp single
    last = 0
    !$omp end single
    !$omp do ordered schedule(dynamic)
    do i = 1, 9
      !$omp ordered
      if (last /= i - 1) error stop 4
      last = i
      !$omp end ordered
    end do
    if (last /= 9) error stop 5
  end subroutine
end module

program locks_shared_with_c
  use counting
  implicit none
  integer, parameter :: n = 60
  integer(omp_lock_kind) :: locks(2)
  integer(c_int) :: totals(4) = 0
  integer :: i, k

  call omp_init_lock(locks(1))
  call make_lock(locks(2))
  !$omp critical (ours)
  call count_in_section(0, c_funloc(count_slowly), totals(4))
  call count_slowly(totals(3))
  !$omp end critical (ours)
  !$omp parallel do num_threads(3) private(k)
  do i = 1, n
    do k = 1, 2
      call omp_set_lock(locks(k))
      if (omp_test_lock(locks(k))) error stop 1
      call count_slowly(totals(k))
      call omp_unset_lock(locks(k))
      call count_under_lock(locks(k), c_funloc(count_slowly), totals(k))
    end do
    !$omp critical (ours)
    call count_slowly(totals(3))
    !$omp end critical (ours)
    call count_in_section(1, c_funloc(count_slowly), totals(3))
    !$omp critical (theirs)
    call count_slowly(totals(4))
    !$omp end critical (theirs)
    call count_in_section(0, c_funloc(count_slowly), totals(4))
  end do
  if (any(totals /= 2*n + [0, 0, 1, 1])) error stop 2
  do k = 1, 2
    if (.not. omp_test_lock(locks(k))) error stop 3
    call omp_unset_lock(locks(k))
    call omp_destroy_lock(locks(k))
  end do

  call omp_set_max_active_levels(2)
  call omp_set_num_threads(2)
  !$omp parallel do ordered schedule(static, 1)
  do i = 1, 3
    !$omp ordered
    call run_in_team(c_funloc(work_for_c))
    !$omp end ordered
  end do
end program

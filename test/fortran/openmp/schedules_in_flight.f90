! flags: -fopenmp
! Many loops of every schedule follow each other with no barrier, in teams of several sizes.
program schedules_in_flight
  use omp_lib
  implicit none
  integer, parameter :: rounds = 12, sizes(0:5) = [0, 1, 2, 7, 64, 101]
  integer :: threads, kind

  call omp_set_max_active_levels(2)
  do threads = 1, 4
    do kind = 1, 4
      call omp_set_schedule(int(kind, omp_sched_kind), mod(kind + threads, 3))
      call share_out(threads)
      call keep_order(threads)
    end do
  end do
  call nest
contains
  subroutine share_out(threads)
    integer, intent(in) :: threads
    integer :: visits(101, 4, rounds), singles(rounds), sections(2, rounds), round, i, n, previous
    visits = 0
    singles = 0
    sections = 0
    !$omp parallel num_threads(threads) private(round, n, previous)
    do round = 1, rounds
      n = sizes(mod(round, 6))
      previous = 0
      !$omp do schedule(dynamic)
      do i = 1, n
        if (i <= previous) error stop 1
        previous = i
        visits(i, 1, round) = visits(i, 1, round) + 1
      end do
      !$omp end do nowait
      !$omp do schedule(guided, 3)
      do i = n, 1, -1
        visits(i, 2, round) = visits(i, 2, round) + 1
      end do
      !$omp end do nowait
      !$omp single
      singles(round) = singles(round) + 1
      !$omp end single nowait
      !$omp do schedule(dynamic, merge(huge(1_8), 5_8, round > 6))
      do i = 1, n
        visits(i, 3, round) = visits(i, 3, round) + 1
      end do
      !$omp end do nowait
      !$omp do schedule(runtime)
      do i = 1, n
        visits(i, 4, round) = visits(i, 4, round) + 1
      end do
      !$omp end do nowait
      !$omp sections
      sections(1, round) = sections(1, round) + 1
      !$omp section
      sections(2, round) = sections(2, round) + 1
      !$omp end sections nowait
    end do
    !$omp end parallel
    do round = 1, rounds
      n = sizes(mod(round, 6))
      if (any(visits(:n, :, round) /= 1) .or. any(visits(n + 1:, :, round) /= 0)) error stop 2
    end do
    if (any(singles /= 1) .or. any(sections /= 1)) error stop 3
  end subroutine

  subroutine keep_order(threads)
    integer, intent(in) :: threads
    integer :: last(0:5), round, i
    last = 0
    !$omp parallel num_threads(threads) private(round)
    do round = 0, 5
      !$omp do ordered schedule(runtime)
      do i = 1, min(sizes(round), 20)
        if (mod(i, 3) == 0) cycle
        call follow(last(round), i)
      end do
      !$omp end do nowait
    end do
    !$omp end parallel
    if (any(last /= [0, 1, 2, 7, 20, 20])) error stop 4
  end subroutine

  subroutine follow(last, i)
    integer :: last, i
    !$omp ordered
    if (last /= merge(i - 2, i - 1, i > 1 .and. mod(i, 3) == 1)) error stop 5
    last = i
    !$omp end ordered
  end subroutine

  subroutine nest
    integer :: outer, inner, i, j
    outer = 0
    !$omp parallel do ordered schedule(dynamic) num_threads(2) private(inner)
    do i = 1, 4
      inner = 0
      !$omp parallel do ordered schedule(guided) num_threads(2)
      do j = 1, 8
        if (mod(j, 3) /= 0) call follow(inner, j)
      end do
      if (inner /= 8) error stop 6
      if (i /= 3) call follow(outer, i)
    end do
    if (outer /= 4) error stop 7
  end subroutine
end program

! flags: -fopenmp
! Each compound directive runs each iteration once, and passes its clauses to the right leaves.
program compound_directives
  implicit none
  integer :: hits(10), i, step, total
  hits = 0
  step = 1
  total = 0
  !$omp target parallel num_threads(1) firstprivate(step) reduction(+: total)
  hits = hits + step
  total = total + 55
  !$omp end target parallel
  !$omp target teams num_teams(1) firstprivate(step) reduction(+: total)
  hits = hits + step
  total = total + 55
  !$omp end target teams
  !$omp parallel master num_threads(2) firstprivate(step) reduction(+: total)
  hits = hits + step
  total = total + 55
  !$omp end parallel master
  !$omp parallel masked num_threads(2) firstprivate(step) reduction(+: total)
  hits = hits + step
  total = total + 55
  !$omp end parallel masked
  !$omp do simd firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel do num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel do simd num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp taskloop simd shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp teams num_teams(2)
  !$omp distribute simd firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp end teams
  !$omp teams num_teams(2)
  !$omp distribute parallel do num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp end teams
  !$omp teams num_teams(2)
  !$omp distribute parallel do simd num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp end teams
  !$omp teams distribute num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp teams distribute simd num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp teams distribute parallel do num_teams(2) num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp teams distribute parallel do simd num_teams(2) num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target simd firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target parallel do num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target parallel do simd num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target teams distribute num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target teams distribute simd num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target teams distribute parallel do num_teams(2) num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target teams distribute parallel do simd num_teams(2) num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel loop num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp teams loop num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target parallel loop num_threads(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp target teams loop num_teams(2) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp master taskloop shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp master taskloop simd shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel master taskloop num_threads(2) shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel master taskloop simd num_threads(2) shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp masked taskloop shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp masked taskloop simd shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel masked taskloop num_threads(2) shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  !$omp parallel masked taskloop simd num_threads(2) shared(hits) firstprivate(step) reduction(+: total)
  do i = 1, 10
    hits(i) = hits(i) + step
    total = total + i
  end do
  if (any(hits /= 34) .or. total /= 34*55) error stop 1
end program

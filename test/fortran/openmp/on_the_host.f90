! flags: -fopenmp
program on_the_host
  use omp_lib
  implicit none
  integer :: a(8), i, copied, mapped, total
  !$omp declare target

  copied = 1
  mapped = 1
  total = 0
  !$omp target data map(tofrom: a)
  !$omp target map(tofrom: mapped) device(0) nowait
  copied = 2
  mapped = merge(2, 3, omp_is_initial_device())
  !$omp end target
  !$omp target teams distribute parallel do simd num_teams(2) thread_limit(4) dist_schedule(static) reduction(+:total)
  do i = 1, 8
    a(i) = i
    total = total + i
  end do
  !$omp target update from(a)
  !$omp end target data
  if (copied /= 1 .or. mapped /= 2 .or. total /= 36) error stop 1

  !$omp target enter data map(to: a(1:4))
  !$omp target defaultmap(tofrom: scalar)
  !$omp teams num_teams(1)
  !$omp distribute lastprivate(copied)
  do i = 1, 8
    copied = a(i) + omp_get_team_num()
  end do
  !$omp end teams
  !$omp end target
  !$omp target exit data map(release: a(1:4))
  if (copied /= 8) error stop 2
end program

! flags: -fopenmp
! Leagues of several teams, and TARGET regions that start outside any team.
program teams
  use omp_lib
  implicit none
  integer :: owner(12), levels(0:1), i, total, last, limit

  total = 0
  !$omp teams num_teams(3:3) reduction(+: total)
  total = omp_get_num_teams()
  !$omp distribute lastprivate(last)
  do i = 1, 12
    owner(i) = omp_get_team_num()
    last = i
  end do
  !$omp end teams
  if (total /= 9 .or. last /= 12 .or. any(owner /= [(i/4, i = 0, 11)])) error stop 1

  total = 0
  !$omp teams distribute parallel do num_teams(2) dist_schedule(static, 5) schedule(dynamic) reduction(+: total)
  do i = 12, 1, -1
    owner(i) = omp_get_team_num()
    total = total + i
  end do
  if (total /= 78 .or. any(owner /= [0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0])) error stop 2

  !$omp teams num_teams(2) if(total < 0) reduction(max: last)
  last = 100*omp_get_num_teams()
  !$omp end teams
  if (last /= 100) error stop 3

  !$omp target thread_limit(1) map(from: limit)
  !$omp parallel num_threads(4)
  limit = omp_get_num_threads()
  !$omp end parallel
  !$omp end target
  if (limit /= 1) error stop 4

  owner = 0
  !$omp parallel num_threads(2) private(total)
  total = 0
  !$omp target map(tofrom: total)
  total = omp_get_level() + omp_get_num_threads()
  call count_all(total)
  !$omp end target
  !$omp target teams distribute num_teams(2) reduction(+: total)
  do i = 1, 4
    total = total + 100
  end do
  levels(omp_get_thread_num()) = total
  !$omp end parallel
  if (any(levels /= 1 + 10 + 400)) error stop 5
contains
  subroutine count_all(count)
    integer :: count, i
    !$omp do reduction(+: count)
    do i = 1, 10
      count = count + 1
    end do
  end subroutine
end program

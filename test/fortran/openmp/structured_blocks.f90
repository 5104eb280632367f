! flags: -fopenmp
! A BLOCK construct needs no END directive; and indices are found by what their names stand for.
module structured_counters
  integer :: cursor
end module

program structured_blocks
  use structured_counters, only: renamed => cursor
  implicit none
  integer :: total, k, i, column
  total = 0
  !$omp parallel num_threads(2) reduction(+: total)
  block
    total = 1
  end block
  total = total + 10
  if (total /= 12) error stop 1

  !$omp parallel num_threads(2) reduction(+: total)
  block
    total = 1
  end block
  total = total + 10
  !$omp end parallel
  if (total /= 34) error stop 2

  do 10 i = 1, 2
    !$omp task shared(total) if(.false.)
    block
      total = total + 1
    end block
10 continue
  if (total /= 36) error stop 3

  k = 7
  renamed = 8
  column = 0
  !$omp parallel num_threads(2)
  if (k /= 7) error stop 4
  block
    integer :: k
    do k = 1, 2
    end do
  end block
  block
    use structured_counters, only: other => cursor
    do other = 1, 3
    end do
  end block
  !$omp do lastprivate(column)
  do i = 1, 4
    do column = 1, i
    end do
  end do
  !$omp end parallel
  if (renamed /= 8 .or. column /= 5) error stop 5
end program

! flags: -fopenmp
! Threads free what other threads have allocated, and use that storage again.
program allocations
  implicit none
  type :: row
    integer, allocatable :: v(:)
  end type
  type(row) :: rows(600)
  integer :: round, i
  do round = 1, 6
    !$omp parallel do num_threads(3) schedule(static, round)
    do i = 1, size(rows)
      rows(i)%v = spread(i, 1, mod(i * round, 601))
      rows(i)%v = [rows(i)%v, i]
    end do
    do i = 1, size(rows)
      if (size(rows(i)%v) /= mod(i * round, 601) + 1 .or. any(rows(i)%v /= i)) error stop 1
    end do
  end do
end program

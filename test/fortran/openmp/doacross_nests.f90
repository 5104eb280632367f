! flags: -fopenmp
! Wavefronts one after another, with steps, collapsed loops, no trips, and more loops than the runtime has flags for.
program doacross_nests
  implicit none
  integer :: got(-2:22, -2:22, 0:3), wanted(-2:22, -2:22, 0:3), deep(0:6), round, i, j, k, l, m
  got = 1
  wanted = 1
  deep = 0
  !$omp parallel num_threads(3) private(round)
  do round = 0, 2
    !$omp do ordered(2) schedule(dynamic)
    do j = 10*round, 1, -2
      do i = 1, 20, 3
        !$omp ordered depend(sink: j + 2, i) depend(sink: j, i - 3)
        got(i, j, round) = mod(got(i, j + 2, round) + 3*got(i - 3, j, round), 1009)
        !$omp ordered depend(source)
      end do
    end do
    !$omp end do nowait
  end do
  !$omp do ordered(2) collapse(2) schedule(static, 3)
  do j = 1, 8
    do i = 1, 8
      !$omp ordered depend(sink: j - 1, i + 1) depend(sink: j, i - 1)
      got(i, j, 3) = mod(got(i + 1, j - 1, 3) + 3*got(i - 1, j, 3), 1009)
      !$omp ordered depend(source)
    end do
  end do
  !$omp do ordered(5) schedule(static, 1)
  do i = 1, 6
    do j = 1, 1
      do k = 1, 1
        do l = 1, 1
          do m = 1, 1
            !$omp ordered depend(sink: i - 1, j, k, l, m)
            deep(i) = deep(i - 1) + i
            !$omp ordered depend(source)
          end do
        end do
      end do
    end do
  end do
  !$omp end parallel

  do round = 0, 2
    do j = 10*round, 1, -2
      do i = 1, 20, 3
        wanted(i, j, round) = mod(wanted(i, j + 2, round) + 3*wanted(i - 3, j, round), 1009)
      end do
    end do
  end do
  do j = 1, 8
    do i = 1, 8
      wanted(i, j, 3) = mod(wanted(i + 1, j - 1, 3) + 3*wanted(i - 1, j, 3), 1009)
    end do
  end do
  if (any(got /= wanted) .or. deep(6) /= 21) error stop 1
end program

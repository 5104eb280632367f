! Measures regions that IF or nesting leaves with one thread, and the routines that they ask.
program main
  use omp_lib
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 600000
  real(dp) :: s, t
  integer :: r, i
  s = 0
  do r = 1, nrep
    !$omp parallel do if(r < 0) reduction(+:s)
    do i = 1, 8
      s = s + i*omp_get_num_threads()
    end do
  end do
  t = 0
  call omp_set_max_active_levels(1)
  !$omp parallel do reduction(+:t)
  do r = 1, nrep
    !$omp parallel do reduction(+:t)
    do i = 1, 8
      t = t + i + omp_get_thread_num()
    end do
  end do
  print '(2es16.8)', s, t
end program

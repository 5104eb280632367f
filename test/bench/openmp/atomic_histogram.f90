! Measures ATOMIC updates of integer and real bins.
program main
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 12000000
  integer :: counts(0:4095), r, k
  real(dp) :: weights(0:4095)
  counts = 0
  weights = 0
  !$omp parallel do private(k)
  do r = 1, nrep
    k = int(iand(ishft(2654435761_8*r, -12), 4095_8))
    !$omp atomic
    counts(k) = counts(k) + 1
    !$omp atomic
    weights(k) = weights(k) + 0.5_dp*iand(r, 3)
  end do
  print '(i0, es16.8)', maxval(counts), sum(weights)
end program

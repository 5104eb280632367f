! flags: -fopenmp
! A macro right after the comment sign may spell a sentinel; other comments are not expanded.
#define WITH_THREADS $
#define SENTINEL $omp
#define THREADS SENTINEL
#define OMP(text) $omp text
#define COUNT 3
#define PAIR(a, b) a + b
program macro_sentinels
  implicit none
  integer :: compiled, arrivals
  compiled = 0
  arrivals = 0
  !WITH_THREADS compiled = COUNT
  !PAIR(of, too, many) arguments (
  ! THREADS are not meant here
  !THREADS parallel num_threads(COUNT) &
  !THREADS& shared(arrivals)
  !OMP(atomic update)
  arrivals = arrivals + 1
  !OMP(end parallel)
  if (compiled /= 3) error stop 1
  if (arrivals /= 3) error stop 2
end program

! flags: -fopenmp
! A directive whose sentinel a macro spells may grow past the margin.
#define OMP $omp
#define CLAUSES default(none) num_threads(2) reduction(+:arrivals) firstprivate(step)
      program fixed
      integer arrivals, step
      arrivals = 0
      step = 5
*OMP parallel CLAUSES
!OMP+ if(.true.)
      arrivals = arrivals + step
!OMP end parallel
      if (arrivals .ne. 10) error stop 1
      end

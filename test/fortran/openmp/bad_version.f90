! flags: -fopenmp -fopenmp-version=45
program bad_version
  !$omp masked                              ! error: !$OMP MASKED needs -fopenmp-version=51
  !$omp end masked
  !$omp task affinity(x)                    ! error: AFFINITY needs -fopenmp-version=50
  !$omp end task
end program

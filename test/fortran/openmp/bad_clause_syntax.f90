! flags: -fopenmp
subroutine keywords(x)
  !$omp parallel proc_bind(near)            ! error: expected one of MASTER
  !$omp end parallel
  !$omp target map(sideways: x)             ! error: expected one of TOFROM
  !$omp end target
  !$omp single
  !$omp end single private(x)               ! error: on an END directive
end subroutine

! flags: -fopenmp
! exit: 2
! stderr: no construct around the task reduces this variable
program unscoped_in_reduction
  integer :: total = 0
  !$omp task in_reduction(+: total)
  total = total + 1
  !$omp end task
end program

! flags: -fopenmp
! exit: 2
! stderr: informational.f90:21: !$OMP ERROR warns: step 2
! stderr: !$OMP ERROR: enough
program informational
  implicit none
  !$omp assumes no_openmp_routines absent(teams, target) contains(simd)
  !$omp nothing
  integer :: total
  character(6) :: text
  total = 0
  !$omp assume holds(total >= 0) no_parallelism
  total = total + twice(1)
  !$omp end assume
  !$omp assume no_openmp
  block
    total = total + 1
  end block
  if (total /= 3) error stop 1
  write (text, '(a, i0)') 'step ', total - 1
  !$omp error at(execution) severity(warning) message(text)
  !$omp error at(execution) message('enough')
contains
  pure integer function twice(n)
    integer, intent(in) :: n
    !$omp declare simd(twice) uniform(n) notinbranch simdlen(4)
    !$omp declare simd linear(ref(n)) inbranch
    !$omp nothing
    twice = 2*n
  end function
end program

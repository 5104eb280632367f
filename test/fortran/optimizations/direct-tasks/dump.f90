! flags: -fopenmp -fenable=direct-tasks -Minfo=direct-tasks
! action: compile
! dump: direct-tasks
! shows: call _jf_omp.*task\(
recursive subroutine fires(n, x)
  !$omp task shared(x)  ! remark: direct-tasks:
  x = n
  !$omp end task
  !$omp task shared(x) final(n < 4)  ! remark: direct-tasks:
  if (n > 0) call fires(n - 1, x)
  !$omp end task
end subroutine

subroutine spared(x)
  !$omp task  ! no-remark: direct-tasks:
  call other
  !$omp end task
  !$omp task depend(out: x)  ! no-remark: direct-tasks:
  x = 1
  !$omp end task
end subroutine

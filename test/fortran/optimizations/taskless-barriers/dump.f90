! flags: -fopenmp -fenable=taskless-barriers -Minfo=taskless-barriers
! action: compile
! dump: taskless-barriers
! shows: barrier
subroutine fires
  !$omp parallel
  !$omp barrier  ! remark: taskless-barriers:
  !$omp end parallel
end subroutine

subroutine calls_unknown_code
  !$omp parallel
  call other
  !$omp barrier  ! no-remark: taskless-barriers:
  !$omp end parallel
end subroutine

subroutine orphan
  !$omp barrier  ! no-remark: taskless-barriers:
end subroutine

! flags: -fopenmp
! env: OMP_NUM_THREADS=2
! The clauses that only advise, and those of later versions, leave the results as they are.
program other_clauses
  implicit none
  real, pointer :: p(:)
  integer :: i, total, flag

  allocate (p(8))
  !$omp parallel do order(concurrent) proc_bind(spread) schedule(monotonic: dynamic)
  do i = 1, 8
    p(i) = i
  end do
  !$omp simd aligned(p: 4) nontemporal(p)
  do i = 1, 8
    !$omp ordered simd
    p(i) = scaled(p(i), 2)
    !$omp end ordered
  end do
  !$omp target data map(tofrom: p) use_device_ptr(p)
  call on_device(p)
  !$omp target update to(p) if(.true.) depend(inout: p)
  !$omp end target data
  if (sum(p) /= 80) error stop 1

  total = 0
  flag = 0
  !$omp parallel proc_bind(master)
  !$omp master
  do i = 1, 4
    !$omp task depend(mutexinoutset: total) firstprivate(i)
    total = total + i
    !$omp end task
  end do
  !$omp taskwait depend(in: total)
  if (total /= 10) error stop 2
  !$omp taskloop collapse(1) final(.true.) priority(0) untied mergeable if(.false.) default(shared)
  do i = 1, 8
    p(i) = 0
  end do
  !$omp atomic write release
  flag = 1
  !$omp flush acq_rel
  !$omp atomic read acquire
  total = flag
  !$omp atomic update relaxed
  flag = flag + total
  !$omp end master
  !$omp end parallel
  if (flag /= 2 .or. any(p /= 0)) error stop 3
  deallocate (p)
contains
  real function scaled(x, factor)
    real, intent(in) :: x
    integer, intent(in) :: factor
    !$omp declare simd(scaled) uniform(factor) inbranch simdlen(4)
    scaled = x*factor
  end function

  subroutine on_device(x)
    real :: x(8)
    !$omp target is_device_ptr(x)
    x = x + 1
    !$omp end target
  end subroutine
end program

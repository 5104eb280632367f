! flags: -fopenmp
! env: OMP_NUM_THREADS=2
! With so many chunks to come, a thread takes several at a time.
program many_small_chunks
  implicit none
  integer :: visits(70001), chunk, i
  visits = 0
  !$omp parallel private(chunk)
  do chunk = 1, 5
    !$omp do schedule(dynamic, chunk)
    do i = 1, size(visits)
      visits(i) = visits(i) + 1
    end do
  end do
  !$omp end parallel
  if (any(visits /= 5)) error stop 1
end program

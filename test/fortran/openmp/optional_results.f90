! flags: -fopenmp
! A clause that gives a value back leaves an absent argument alone.
program optional_results
  implicit none
  integer :: total = 1, counts(4) = 0, last = 0, stepped = 5
  character(3) :: text = ''
  call results()
  call results(total, counts, last, stepped, text)
  if (total /= 1 + 2*10 + 2*10 .or. any(counts /= [10, 20, 20, 10])) error stop 1
  if (last /= 4 .or. stepped /= 13 .or. text /= 'D') error stop 2
contains
  subroutine results(total, counts, last, stepped, text)
    integer, optional :: total, counts(:), last, stepped
    character(*), optional :: text
    integer :: i
    !$omp parallel do num_threads(2) reduction(+: total, counts) lastprivate(last, text)
    do i = 1, 4
      if (present(total)) total = total + 2*i
      if (present(counts)) counts = counts + i
      if (present(last)) last = i
      if (present(text)) text = achar(64 + i)
    end do
    !$omp parallel do num_threads(2) reduction(+: counts(2:3))
    do i = 1, 4
      if (present(counts)) counts(2:3) = counts(2:3) + i
    end do
    !$omp parallel num_threads(2) reduction(+: total)
    !$omp simd reduction(+: total)
    do i = 1, 4
      if (present(total)) total = total + i
    end do
    !$omp end parallel
    !$omp simd linear(stepped: 2)
    do i = 1, 4
      if (present(stepped)) stepped = stepped + 2
    end do
  end subroutine
end program

! flags: -fopenmp -fenable=scratch-stack
! A task's copy of an automatic array outlives the call that made it, and ends in another thread.
program tasks
  implicit none
  integer :: totals(64), i
  !$omp parallel num_threads(3)
  !$omp single
  do i = 1, size(totals)
    call spawn(i, 3000 + i)
  end do
  !$omp end single
  !$omp end parallel
  if (any(totals /= [(2*i*(3000 + i), i = 1, size(totals))])) error stop 1
contains
  subroutine spawn(number, length)
    integer, value :: number, length
    integer :: given(length)
    given = number
    !$omp task untied firstprivate(given, number)
    totals(number) = doubled(given)
    !$omp end task
    given = -1
  end subroutine

  integer function doubled(values)
    integer, intent(in) :: values(:)
    integer :: work(size(values))
    work = values
    !$omp taskyield
    doubled = sum(work + values)
  end function
end program

! flags: -fopenmp
! The private copy of an optional dummy is present just if that is.
program optional_copies
  implicit none
  call copies(.false.)
  call copies(.true., [1, 2], 3, 'four')
contains
  subroutine copies(given, list, scalar, text)
    logical, value :: given
    integer, optional :: list(0:), scalar
    character(*), optional :: text
    !$omp parallel num_threads(2) firstprivate(list, text) private(scalar)
    if (any([present(list), present(scalar), present(text)] .neqv. given)) error stop 1
    if (given) scalar = list(1) + len(text)
    !$omp task
    call passed_on(given, scalar, text)
    !$omp end task
    !$omp end parallel
  end subroutine

  subroutine passed_on(given, scalar, text)
    logical :: given
    integer, optional :: scalar
    character(*), optional :: text
    if (any([present(scalar), present(text)] .neqv. given)) error stop 2
    if (.not. given) return
    if (scalar /= 6 .or. text /= 'four') error stop 3
  end subroutine
end program

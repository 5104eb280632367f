module elsewhere
contains
  subroutine count_later(total)
    integer :: total
    !$omp task shared(total)
    !$omp atomic
    total = total + 1
    !$omp end task
  end subroutine
end module

! flags: -fopenmp
! action: compile
! dump: check,worksharing,privatize
subroutine regions_in_dumps(a, n, total)
  real :: a(n), total
  !$omp parallel do if(n > 100) schedule(dynamic, 4) reduction(+: total)
  do i = 1, n
    total = total + a(i)
  end do
end subroutine

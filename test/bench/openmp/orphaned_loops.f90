! Measures worksharing loops and barriers in procedures that a long parallel region calls.
module smoothing
  implicit none
contains
  subroutine smooth(from, to, n)
    integer, intent(in) :: n
    real(8), intent(in) :: from(0:n+1)
    real(8), intent(inout) :: to(0:n+1)
    integer :: i
    !$omp do
    do i = 1, n
      to(i) = 0.25d0*(from(i-1) + from(i+1)) + 0.5d0*from(i)
    end do
    !$omp master
    to(0) = 1
    !$omp end master
    !$omp barrier
  end subroutine
end module

program main
  use smoothing
  implicit none
  integer, parameter :: nrep = 60000, n = 1000
  real(8) :: u(0:n+1), v(0:n+1)
  integer :: r
  u = 2
  v = 2
  !$omp parallel private(r)
  do r = 1, nrep
    call smooth(u, v, n)
    call smooth(v, u, n)
  end do
  !$omp end parallel
  print '(es16.8)', sum(u)
end program

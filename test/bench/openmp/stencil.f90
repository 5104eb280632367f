! Jacobi sweeps: one region, with a worksharing loop and its barrier in each step.
program stencil
  implicit none
  integer, parameter :: n = 700, steps = 1500
  real(8), allocatable :: u(:, :), v(:, :)
  integer :: step

  allocate (u(0:n + 1, 0:n + 1), source=0d0)
  u(:, 0) = 100
  v = u
  !$omp parallel private(step)
  do step = 1, steps
    call sweep(u, v)
    call sweep(v, u)
  end do
  !$omp end parallel
  print '(f0.2)', sum(u)
contains
  subroutine sweep(from, to)
    real(8), intent(in) :: from(0:n + 1, 0:n + 1)
    real(8), intent(inout) :: to(0:n + 1, 0:n + 1)
    integer :: i, j
    !$omp do
    do j = 1, n
      do i = 1, n
        to(i, j) = 0.25d0*(from(i - 1, j) + from(i + 1, j) + from(i, j - 1) + from(i, j + 1))
      end do
    end do
  end subroutine
end program

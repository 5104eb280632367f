! Heat spreading through a square plate, by explicit steps. heat_mpi.f90 and heat_coarrays.f90 share
! the plate's columns among processes, and print the same line.
program heat
  implicit none
  integer :: n = 200, steps = 200, step, j
  real(8), allocatable :: old(:, :), new(:, :), spare(:, :)
  character(20) :: word

  if (command_argument_count() == 2) then
    call get_command_argument(1, word)
    read (word, *) n
    call get_command_argument(2, word)
    read (word, *) steps
  end if
  allocate(old(0:n+1, 0:n+1), source=0d0)
  do j = 1, n
    old(1:n, j) = mod(j, 7)
  end do
  new = old

  do step = 1, steps
    call advance(old, new)
    call move_alloc(old, spare)
    call move_alloc(new, old)
    call move_alloc(spare, new)
  end do
  print '(a, es16.9)', 'heat left:', sum(old(1:n, 1:n))
contains
  subroutine advance(u, v)
    real(8), intent(in) :: u(0:n+1, 0:n+1)
    real(8), intent(inout) :: v(0:n+1, 0:n+1)
    v(1:n, 1:n) = 0.2d0 * (u(1:n, 1:n) + u(:n-1, 1:n) + u(2:, 1:n) + u(1:n, :n-1) + u(1:n, 2:))
  end subroutine
end program

! heat.f90 on several MPI ranks. Each holds a strip of columns, and a copy of its neighbours' edges.
!   OMPI_FC=jflang mpifort -O2 heat_mpi.f90 && mpirun -n 4 ./a.out
program heat_mpi
  implicit none
  include 'mpif.h'
  integer :: n = 200, steps = 200, step, j, me, ranks, left, right, first, width, now, next, error
  real(8), allocatable :: plate(:, :, :)
  real(8) :: part, total
  character(20) :: word

  if (command_argument_count() == 2) then
    call get_command_argument(1, word)
    read (word, *) n
    call get_command_argument(2, word)
    read (word, *) steps
  end if
  call mpi_init(error)
  call mpi_comm_rank(mpi_comm_world, me, error)
  call mpi_comm_size(mpi_comm_world, ranks, error)
  left = merge(me - 1, mpi_proc_null, me > 0)
  right = merge(me + 1, mpi_proc_null, me < ranks - 1)
  first = n * me / ranks
  width = n * (me + 1) / ranks - first
  allocate(plate(0:n+1, 0:width+1, 0:1), source=0d0)
  do j = 1, width
    plate(1:n, j, 0) = mod(first + j, 7)
  end do

  do step = 1, steps
    now = mod(step - 1, 2)
    next = 1 - now
    call shift(plate(:, 1, now), left, plate(:, width + 1, now), right)
    call shift(plate(:, width, now), right, plate(:, 0, now), left)
    call advance(plate(:, :, now), plate(:, :, next))
  end do
  part = sum(plate(1:n, 1:width, mod(steps, 2)))
  call mpi_reduce(part, total, 1, mpi_double_precision, mpi_sum, 0, mpi_comm_world, error)
  if (me == 0) print '(a, es16.9)', 'heat left:', total
  call mpi_finalize(error)
contains
  subroutine shift(edge, to, halo, from)
    real(8), intent(in) :: edge(0:n+1)
    real(8), intent(inout) :: halo(0:n+1)
    integer, intent(in) :: to, from
    call mpi_sendrecv(edge, n + 2, mpi_double_precision, to, 0, halo, n + 2, mpi_double_precision, &
      from, 0, mpi_comm_world, mpi_status_ignore, error)
  end subroutine

  subroutine advance(u, v)
    real(8), intent(in) :: u(0:n+1, 0:width+1)
    real(8), intent(inout) :: v(0:n+1, 0:width+1)
    associate (w => width)
      v(1:n, 1:w) = 0.2d0 * (u(1:n, 1:w) + u(:n-1, 1:w) + u(2:, 1:w) + u(1:n, :w-1) + u(1:n, 2:))
    end associate
  end subroutine
end program

! USE MPI, on two ranks or more.
program integers
  use mpi
  implicit none
  integer :: rank, ranks, error, status(mpi_status_size), requests(2), count, bytes, sum
  real(8) :: ring(4, 3)
  character(5) :: word
  character(mpi_max_processor_name) :: name

  call mpi_init(error)
  call mpi_comm_rank(comm=mpi_comm_world, rank=rank, ierror=error)
  call mpi_comm_size(mpi_comm_world, ranks, error)
  word = merge('first', 'other', rank == 0)
  call mpi_bcast(word, 5, mpi_character, 0, mpi_comm_world, error)
  if (word /= 'first') error stop 1
  sum = rank + 1
  call mpi_allreduce(mpi_in_place, sum, 1, mpi_integer, mpi_sum, mpi_comm_world, error)
  if (sum /= ranks*(ranks + 1)/2) error stop 2

  ring = rank
  call mpi_irecv(ring(1, 3), 4, mpi_double_precision, modulo(rank - 1, ranks), 7, mpi_comm_world, requests(1), error)
  call mpi_isend(ring(:, 1), 4, mpi_double_precision, modulo(rank + 1, ranks), 7, mpi_comm_world, requests(2), error)
  call mpi_waitall(2, requests, mpi_statuses_ignore, error)
  if (any(ring(:, 3) /= modulo(rank - 1, ranks)) .or. any(requests /= mpi_request_null)) error stop 3
  call mpi_sendrecv(ring(1, :), 3, mpi_real8, rank, 8, ring(2, :), 3, mpi_real8, mpi_any_source, mpi_any_tag, &
                    mpi_comm_world, status, error)
  call mpi_get_count(status, mpi_real8, count, error)
  if (count /= 3 .or. status(mpi_tag) /= 8) error stop 4

  call mpi_sizeof(ring, bytes, error)
  call mpi_get_processor_name(name, count, error)
  if (bytes /= 8 .or. count /= len_trim(name) .or. mpi_wtick() <= 0) error stop 5
  if (rank == 0) print '(a)', 'integers work'
  call mpi_finalize(error)
end program

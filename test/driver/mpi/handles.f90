! USE MPI_F08, on two ranks or more.
program handles
  use mpi_f08
  use iso_c_binding
  implicit none
  type, bind(c) :: pair
    integer(c_int) :: key
    real(c_double) :: weight
  end type
  procedure(mpi_user_function) :: multiply
  type(mpi_comm) :: grid
  type(mpi_status) :: status, statuses(2)
  type(mpi_request) :: requests(2)
  type(mpi_datatype) :: pair_type
  type(mpi_op) :: product
  type(mpi_info) :: info
  type(mpi_win) :: window
  type(mpi_file) :: file
  type(c_ptr) :: base
  type(pair), asynchronous :: mine, theirs
  integer, pointer :: cell
  integer(mpi_address_kind) :: places(2), attribute
  integer :: rank, ranks, error, left, right, value, key, i
  logical :: found
  character(20) :: text

  call mpi_init_thread(mpi_thread_funneled, value)
  call mpi_comm_size(mpi_comm_world, size=ranks)
  call mpi_cart_create(mpi_comm_world, 1, [ranks], [.true.], .false., grid, error)
  if (error /= mpi_success .or. grid == mpi_comm_null .or. .not. grid /= mpi_comm_world) error stop 1
  call mpi_comm_rank(grid, rank)
  call mpi_cart_shift(grid, 0, 1, left, right)

  mine = pair(rank, 0.5d0*rank)
  call mpi_get_address(mine%key, places(1))
  call mpi_get_address(mine%weight, places(2))
  places = [0_mpi_address_kind, mpi_aint_diff(places(2), places(1))]
  call mpi_type_create_struct(2, [1, 1], places, [mpi_integer, mpi_double_precision], pair_type)
  call mpi_type_commit(pair_type)
  call mpi_irecv(theirs, 1, pair_type, left, 3, grid, requests(1))
  call mpi_isend(mine, 1, pair_type, right, 3, grid, requests(2))
  call mpi_waitall(2, requests, statuses)
  if (theirs%key /= left .or. theirs%weight /= 0.5d0*left .or. statuses(1)%mpi_source /= left) error stop 2
  call mpi_sendrecv(rank, 1, mpi_integer, right, 4, value, 1, mpi_integer, left, 4, grid, mpi_status_ignore)
  if (value /= left .or. mpi_status_ignore%mpi_tag == 4) error stop 3

  call mpi_op_create(multiply, .true., product)
  value = rank + 2
  call mpi_allreduce(mpi_in_place, value, 1, mpi_integer, product, grid)
  if (value /= nint(gamma(ranks + 2.0))) error stop 4

  call mpi_info_create(info)
  call mpi_info_set(info, 'colour', 'green')
  call mpi_info_get(info, 'colour', len(text), text, found)
  if (.not. found .or. text /= 'green') error stop 5
  call mpi_comm_create_keyval(mpi_comm_dup_fn, mpi_comm_null_delete_fn, key, 0_mpi_address_kind)
  call mpi_comm_set_attr(grid, key, 42_mpi_address_kind)
  call mpi_comm_dup(mpi_comm(grid%mpi_val), grid)
  call mpi_comm_get_attr(grid, key, attribute, found)
  if (.not. found .or. attribute /= 42) error stop 6

  call mpi_win_allocate(4_mpi_address_kind, 4, mpi_info_null, grid, base, window)
  call c_f_pointer(base, cell)
  call mpi_win_fence(0, window)
  call mpi_put(rank, 1, mpi_integer, right, 0_mpi_address_kind, 1, mpi_integer, window)
  call mpi_win_fence(0, window)
  if (cell /= left) error stop 7
  call mpi_win_free(window)

  call mpi_file_open(grid, 'ranks.dat', mpi_mode_create + mpi_mode_rdwr, mpi_info_null, file)
  call mpi_file_write_at(file, int(4*rank, mpi_offset_kind), rank, 1, mpi_integer, status)
  call mpi_get_count(status, mpi_integer, i)
  call mpi_file_close(file)
  if (i /= 1 .or. mpi_wtime() < 0) error stop 8
  if (rank == 0) print '(a)', 'handles work'
  call mpi_finalize()
end program

subroutine multiply(from, into, count, datatype)
  use mpi_f08
  use iso_c_binding
  type(c_ptr), value :: from, into
  integer :: count
  type(mpi_datatype) :: datatype
  integer, pointer :: a(:), b(:)
  call c_f_pointer(from, a, [count])
  call c_f_pointer(into, b, [count])
  if (datatype == mpi_integer) b = a*b
end subroutine

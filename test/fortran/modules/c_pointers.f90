! Addresses go to C and come back, as data and as procedures.
module ordering
  use iso_c_binding
  implicit none
  interface
    type(c_ptr) function malloc(bytes) bind(c)
      import
      integer(c_size_t), value :: bytes
    end function
    subroutine free(block) bind(c)
      import
      type(c_ptr), value :: block
    end subroutine
    subroutine qsort(base, count, bytes, order) bind(c)
      import
      type(c_ptr), value :: base
      integer(c_size_t), value :: count, bytes
      type(c_funptr), value :: order
    end subroutine
  end interface
contains
  integer(c_int) function rising(a, b) bind(c)
    integer(c_int), intent(in) :: a, b
    rising = a - b
  end function
end module

program c_pointers
  use ordering
  implicit none
  integer(c_int), target :: numbers(4) = [3, 1, 4, 2]
  integer(c_int), pointer :: one, grid(:, :)
  character(3), target :: word = 'abc'
  character, pointer :: letters(:)
  procedure(rising), pointer :: order
  type(c_ptr) :: block
  integer(c_size_t), parameter :: bytes = c_sizeof(numbers)
  if (bytes /= 16) stop 1
  call qsort(c_loc(numbers), 4_c_size_t, c_sizeof(numbers(1)), c_funloc(rising))
  if (any(numbers /= [1, 2, 3, 4])) stop 2
  call c_f_pointer(c_loc(numbers(3)), one)
  if (.not. associated(one, numbers(3))) stop 3
  if (.not. c_associated(c_loc(one), c_loc(numbers(3))) .or. c_associated(c_loc(one), c_loc(numbers))) stop 4
  if (c_associated(c_null_ptr) .or. c_associated(c_null_funptr, c_null_funptr)) stop 5
  block = malloc(6 * c_sizeof(one))
  call c_f_pointer(block, grid, [2, 3], lower=[0_8, -1_8])
  grid = 7
  if (any(ubound(grid) /= [1, 1]) .or. sum(grid) /= 42) stop 6
  call free(block)
  call c_f_pointer(c_loc(word), letters, [len(word)])
  if (letters(3) /= 'c') stop 7
  call c_f_procpointer(c_funloc(rising), order)
  if (order(5, 3) /= 2) stop 8
  call c_f_pointer(c_null_ptr, one)
  if (associated(one)) stop 9
end program

! sources: support/descriptors.c
module both_ways
  use iso_c_binding
  implicit none
  type, bind(c) :: pair
    integer(c_int) :: key
    real(c_double) :: value
  end type
  interface
    integer(c_int) function inspect(matrix, text, names, n) bind(c)
      import
      integer(c_int), value :: n
      real(c_float) :: matrix(:, :)
      character(*, c_char) :: text, names(n)
    end function
    subroutine make(vector, scalar) bind(c)
      import
      integer(c_int), allocatable, intent(out) :: vector(:), scalar
    end subroutine
    integer(c_int) function call_back() bind(c)
      import
    end function
  end interface
contains
  real(c_double) function add_up(values, chosen, word) bind(c)
    real(c_double) :: values(:)
    real(c_double), pointer :: chosen(:)
    character(*, c_char), optional :: word
    add_up = sum(values) + 100*chosen(-1)
    if (present(word)) add_up = add_up + 1000*len(word)
  end function
end module

program descriptors
  use both_ways
  implicit none
  real(c_float) :: matrix(4, 3)
  integer(c_int), allocatable :: vector(:), scalar
  integer :: i

  matrix = reshape([(i, i = 1, 12)], [4, 3])
  if (inspect(matrix(::2, :), 'hello', ['ab', 'cd', 'ef'], 2) /= 0) error stop 1
  do i = 1, 2
    call make(vector, scalar)
  end do
  if (lbound(vector, 1) /= -1 .or. any(vector /= [10, 20]) .or. scalar /= 5) error stop 2
  if (call_back() /= 0) error stop 3
end program

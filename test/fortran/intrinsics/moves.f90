! MVBITS, MOVE_ALLOC, and the inquiries about an object's state.
program moves
  implicit none
  type base
  end type
  type, extends(base) :: child
  end type
  integer(1) :: byte
  integer(8) :: long
  integer :: words(3), status
  integer, allocatable, target :: from(:), to(:)
  integer, pointer :: p(:) => null()
  character(:), allocatable :: text, moved

  byte = 0
  call mvbits(-1_1, 0, 3, byte, 5)
  if (byte /= -32) error stop 1
  long = 1
  call mvbits(-2_8, 0, 64, long, 0)
  if (long /= -2) error stop 2
  words = [1, 2, 3]
  call mvbits(words(3:1:-1), 0, 2, words, [4, 0, 0])
  if (any(words /= [49, 2, 1])) error stop 3

  allocate (from(-1:1), source=[4, 5, 6])
  allocate (to(9))
  p => from
  call move_alloc(from, to, status)
  if (allocated(from) .or. lbound(to, 1) /= -1 .or. any(to /= [4, 5, 6])) error stop 4
  if (.not. associated(p, to) .or. status /= 0 .or. loc(p) /= loc(to)) error stop 5
  if (.not. is_contiguous(p) .or. is_contiguous(p(::2))) error stop 6
  call move_alloc(from, to)
  if (allocated(to) .or. given()) error stop 7
  text = 'seven'
  call move_alloc(text, moved)
  if (allocated(text) .or. moved /= 'seven' .or. len(moved) /= 5) error stop 8
  if (same_type_as(base(), child()) .or. .not. extends_type_of(child(), base())) error stop 9
contains
  logical function given(x)
    integer, optional :: x
    given = present(x)
  end function
end program

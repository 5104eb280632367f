! The buffers of message-passing libraries: TYPE(*), DIMENSION(*) takes a scalar too, and with
! NO_ARG_CHECK a generic name takes any type and rank.
module choice
  use iso_c_binding
  implicit none
  interface
    subroutine copy(to, from, bytes) bind(c, name='memcpy')
      import
      type(*) :: to(*), from(*)
      integer(c_size_t), value :: bytes
    end subroutine
  end interface
  interface send
    module procedure send_bytes
  end interface
  type counter
    integer :: count
  contains
    procedure, nopass :: send_bytes
  end type
contains
  subroutine send_bytes(to, from, bytes)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: to, from
    type(*), dimension(*) :: to, from
    integer, intent(in) :: bytes
    call copy(to, from, int(bytes, c_size_t))
  end subroutine
end module

program choice_buffers
  use choice
  implicit none
  type pair
    integer :: first, second
  end type
  type(pair) :: both
  class(counter), allocatable :: object
  integer :: one, grid(2, 2), row(6)
  integer, allocatable :: owned
  character(4) :: word
  call copy(one, 6*7, 4_c_size_t)
  if (one /= 42) error stop 1
  call copy(both, [3, 4], 8_c_size_t)
  if (both%first /= 3 .or. both%second /= 4) error stop 2
  allocate (owned)
  call copy(owned, both%second, 4_c_size_t)
  if (owned /= 4) error stop 3
  call send(one, owned, 4)
  if (one /= 4) error stop 4
  call send(word, 'text', 4)
  if (word /= 'text') error stop 5
  grid = reshape([1, 2, 3, 4], [2, 2])
  row = 0
  call send(row(::2), grid, 12)
  if (any(row /= [1, 0, 2, 0, 3, 0])) error stop 6
  object = counter(9)
  call send(one, object, 4)
  if (one /= 9) error stop 7
  deallocate (owned, object)
end program

! driver: flang
! exit: 127
! stderr: cannot be transferred as a whole
program forgiven
  use iso_c_binding
  type :: holder
    integer :: n
    integer, allocatable :: items(:)
  end type
  type :: single
    integer :: n
  end type
  interface
    subroutine unused(a)
      real :: a(m)   ! warning: may need IMPORT
    end
  end interface
  integer :: k
  integer :: k   ! warning: already has this type
  integer, parameter :: table(2) = [5, 6]
  type(single) :: one = single(table(2:2))   ! warning: takes its one element
  type(holder) :: h, empty
  integer(1) :: byte
  integer :: short(3)
  integer, pointer :: alias, none(:) => null()
  logical :: flags(2)
  data flags(1) /t/   ! warning: taken as .TRUE.
  data flags(2) /false/   ! warning: taken as .FALSE.

  k\ = 3   ! warning: a backslash outside
  if (one%n /= 6 .or. .not. flags(1) .or. flags(2)) stop 1
  byte = z'101'   ! warning: loses the leftmost
  if (byte /= 1) stop 2
  call c_f_pointer(c_loc(k), alias)   ! warning: should be a POINTER or a TARGET
  alias = 4
  if (k /= 4) stop 3
  if (k == 0) print *, reshape(short, [2, 2])   ! warning: should have at least 4
  call takes(2_8 * k)   ! warning: is converted

  h%items = [1, 2]
  h%items = null()   ! warning: therefore deallocated
  if (allocated(h%items)) stop 4
  h%items = [1, 2]
  h%items = empty%items
  if (allocated(h%items) .or. is_contiguous(none)) stop 5
  deallocate (h%items, stat=k)
  if (k /= 1) stop 6
  print *, h   ! warning: will fail if it is executed
10 format ('<', i0, '>')
contains
  subroutine takes(n)
    integer :: n
    character(4) :: text
    write (text, 10) n   ! warning: host's FORMAT
    if (text /= '<8>') stop 7
  end
end

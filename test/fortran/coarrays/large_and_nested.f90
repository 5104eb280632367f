module exchange
  implicit none
  type :: shape
    integer :: sides = 3
  contains
    procedure :: doubled
  end type
  type :: scene
    type(shape), allocatable :: shapes(:)
  end type
  interface
    module subroutine fill(values, first)
      integer, intent(in) :: first
      integer :: values(2, *)[first:*]
    end subroutine
  end interface
contains
  elemental integer function doubled(self)
    class(shape), intent(in) :: self
    doubled = 2 * self%sides
  end function
end module

submodule (exchange) bodies
contains
  module procedure fill
    call inner
  contains
    subroutine inner
      if (this_image() == num_images()) values(:, 2)[first] = [8, 9]
    end subroutine
  end procedure
end submodule

program large_and_nested
  use exchange
  implicit none
  integer, parameter :: n = 60000
  integer, allocatable :: big(:)[:], order(:), got(:)
  integer :: me, next, last, i, small(4)[*] = 0
  character(:), allocatable :: text[:]
  type(scene) :: view[*]
  me = this_image()
  next = modulo(me, num_images()) + 1
  last = modulo(me - 2, num_images()) + 1
  allocate(big(n)[*], source=[(i + me, i = 1, n)])
  allocate(character(4) :: text[*])
  text = 'im' // achar(48 + me)
  view%shapes = [shape(me), shape()]
  order = [(modulo(7 * i, n) + 1, i = 1, n)]
  sync all
  got = big(order)[next]
  if (any(got /= order + next)) error stop 1
  if (any(big(n:1:-2)[next] /= [(i + next, i = n, 1, -2)])) error stop 2
  if (len(text) /= 4 .or. text[next](3:3) /= achar(48 + next)) error stop 3
  if (any(view[next]%shapes%doubled() /= [2 * next, 6])) error stop 4
  if (big(big(1)[next])[1] /= next + 2) error stop 5
  sync all
  big(order)[next] = -me
  big(2::2)[next] = me
  call fill(small, -5)
  sync all
  if (any(big(1::2) /= -last) .or. any(big(2::2) /= last)) error stop 6
  if (any(small(:)[1] /= [0, 0, 8, 9])) error stop 7
  call co_max(got)
  if (any(got /= order + num_images())) error stop 8
  block
    real, allocatable :: brief[:]
    allocate(brief[*], source=1.0 * me)
    if (brief[next] /= next) error stop 9
  end block
end program

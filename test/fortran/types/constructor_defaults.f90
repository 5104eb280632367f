! A constructor gives what it leaves out the same default, whether it is constant or not.
module gadgets
  implicit none
  integer, target, save :: lone = 5, row(4) = [1, 2, 3, 4]
  type sized(n)
    integer, len :: n
    integer :: cells(n)
  end type
  type core
    integer :: id = 1
    procedure(twice), pointer, nopass :: apply => twice
    procedure(own), pointer :: bound => own
    procedure(twice), pointer, nopass :: nothing => null()
    integer, pointer :: one => lone
    integer, pointer :: some(:) => row(2::2)
    type(sized(:)), pointer :: later => null()
  end type
  type, extends(core) :: gadget
    type(core) :: spare = core(id=8, apply=thrice, one=row(3))
    type(core) :: others(2)
    integer :: tag
  end type
  type(core), parameter :: fixed = core(id=3)
contains
  integer function twice(i)
    integer, intent(in) :: i
    twice = 2*i
  end function
  integer function thrice(i)
    integer, intent(in) :: i
    thrice = 3*i
  end function
  integer function own(self)
    class(core), intent(in) :: self
    own = self%id
  end function
  subroutine check(c, id)
    class(core), intent(in) :: c
    integer, intent(in) :: id
    if (c%apply(4) /= 8 .or. c%bound() /= id .or. associated(c%nothing)) error stop 1
    if (.not. associated(c%one, lone) .or. any(c%some /= [2, 4]) .or. associated(c%later)) error stop 2
  end subroutine
  integer function through(f)
    procedure(twice) :: f
    through = f(5)
  end function
end module

program constructor_defaults
  use gadgets
  implicit none
  type(gadget) :: g
  procedure(twice), pointer :: p
  integer :: n
  n = 6 + command_argument_count()
  call check(core(6), 6)
  call check(core(n), 6)
  g = gadget(id=n, others=[core(n + 1), fixed], tag=n)
  call check(g, 6)
  call check(g%others(1), 7)
  call check(g%others(2), 3)
  if (g%spare%apply(2) /= 6 .or. g%spare%one /= 3) error stop 3
  p => fixed%apply
  if (p(1) /= 2 .or. fixed%apply(2) /= 4 .or. through(fixed%apply) /= 10) error stop 4
end program

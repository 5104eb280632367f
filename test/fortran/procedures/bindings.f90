! The passed object goes where its binding says, and generic bindings dispatch on the dynamic type.
module counters
  implicit none
  type :: counter
    integer :: count = 0
    procedure(action), pointer, pass(self) :: hook => null()
  contains
    procedure, private :: add_number, add_text
    procedure, pass(self) :: scaled
    procedure, nopass :: name
    procedure, non_overridable :: total
    procedure :: reset
    generic :: add => add_number, add_text
    generic :: operator(*) => scaled
    generic :: assignment(=) => reset
  end type
  type, extends(counter) :: doubler
  contains
    procedure, private :: add_number => add_twice
    procedure, pass(self) :: scaled => scaled_twice
    procedure, nopass :: name => other_name
    procedure :: add_truth
    generic :: add => add_truth
  end type
contains
  subroutine action(amount, self)
    integer, intent(in) :: amount
    class(counter), intent(inout) :: self
    call self%add(n=amount)
  end subroutine
  subroutine add_number(self, n)
    class(counter), intent(inout) :: self
    integer, intent(in) :: n
    self%count = self%count + n
  end subroutine
  subroutine add_twice(self, n)
    class(doubler), intent(inout) :: self
    integer, intent(in) :: n
    call self%counter%add(2 * n)
  end subroutine
  subroutine add_text(self, text)
    class(counter), intent(inout) :: self
    character(*), intent(in) :: text
    call self%add(len(text))
  end subroutine
  subroutine add_truth(self, truth)
    class(doubler), intent(inout) :: self
    logical, intent(in) :: truth
    call self%add(merge(1, 0, truth))
  end subroutine
  subroutine reset(self, n)
    class(counter), intent(inout) :: self
    integer, intent(in) :: n
    self%count = n
  end subroutine
  integer function scaled(factor, self)
    integer, intent(in) :: factor
    class(counter), intent(in) :: self
    scaled = factor * self%count
  end function
  integer function scaled_twice(factor, self)
    integer, intent(in) :: factor
    class(doubler), intent(in) :: self
    scaled_twice = 2 * factor * self%count
  end function
  elemental integer function total(self)
    class(counter), intent(in) :: self
    total = self%count
  end function
  character function name()
    name = 'c'
  end function
  character function other_name()
    other_name = 'd'
  end function
end module

program bindings
  use counters
  implicit none
  type(doubler), target :: d, many(2)
  class(counter), pointer :: c
  c => d
  c = 1
  call c%add(3)
  call c%add('ab')
  call d%add(.true.)
  if (c%total() /= 13) stop 1
  if (10 * c /= 260 .or. c%scaled(factor=1) /= 26 .or. d%counter%scaled(1) /= 13) stop 2
  if (c%name() /= 'd' .or. d%counter%name() /= 'c') stop 3
  c%hook => action
  call c%hook(1)
  call c%hook(amount=1)
  if (d%count /= 17) stop 4
  many(2) = 5
  if (any(many%total() /= [0, 5])) stop 5
end program

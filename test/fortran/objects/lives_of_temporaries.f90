module boxes
  implicit none
  type :: box
    integer, allocatable :: items(:)
  end type
  type :: counter
    integer :: n = 0
    procedure(), pointer, nopass :: hook
  end type
  type :: tally
    integer :: n = 0
  contains
    procedure :: step
  end type
contains
  type(box) function filled(n)
    integer, intent(in) :: n
    filled = box(spread(n, 1, 50))
  end function
  function contents(b)
    type(box), target, intent(in) :: b
    integer, pointer :: contents(:)
    contents => b%items
  end function
  subroutine step(t)
    class(tally) :: t
    t%n = t%n + 1
  end subroutine
end module

program lives_of_temporaries
  use boxes
  type(counter) :: c
  if (sum(contents(filled(2))) /= 100) error stop 1
  do i = 1, 2
    associate (t => tally())
      call t%step()
      if (t%n /= 1) error stop 2
    end associate
  end do
  c = counter(1)   ! warning: becomes null
  if (associated(c%hook)) error stop 3
end program

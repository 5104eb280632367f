! sources: support/stacks.f90 support/stacks_storage.f90
submodule (stacks:storage) texts
contains
  module procedure label
    text = repeat(filler, n) // '!'
    call count(100)
  end procedure

  module procedure doubled
    integer :: work(size(a))
    work = 2*a
    doubled = work
  end procedure
end submodule

program submodules
  use stacks
  implicit none
  type(stack) :: s
  integer :: total = 7
  call s%push(3)
  call s%push(4)
  if (s%peek() /= 4 .or. pushes /= 2) stop 1
  if (label(2) // '.' /= '**!.') stop 2
  if (any(doubled([1, 2, 3], 3) /= [2, 4, 6])) stop 3
  if (apply(less_total) /= 100) stop 4
contains
  integer function less_total(x)
    integer, intent(in) :: x
    less_total = x - total
  end function
end program

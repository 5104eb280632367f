! A pointer component may name a type that is defined later, and that holds its own.
program mutual_pointers
  implicit none
  type link
    type(node), pointer :: to
  end type
  type node
    integer :: value
    type(link) :: out
  end type
  type(node), target :: a, b
  a = node(1, link(b))
  b = node(2, link(a))
  if (a%out%to%value /= 2 .or. a%out%to%out%to%value /= 1) stop 1
end program

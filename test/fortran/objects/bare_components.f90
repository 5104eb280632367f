! An allocatable scalar is held as a bare address, and assigning it touches no neighbour.
program bare_components
  implicit none
  type :: cell
    integer, allocatable :: n
  end type
  type :: twin
    real(8), allocatable :: x, y
  end type
  type(cell) :: to(4), from(4)
  type(twin) :: one, other
  integer :: i
  do i = 1, 4
    to(i)%n = i
    from(i)%n = -i
  end do
  to(1) = from(1)
  from(2)%n = 0
  if (any([(to(i)%n, i = 1, 4)] /= [-1, 2, 3, 4])) error stop 1
  other = twin(1, 2)
  one = other
  other%y = 0
  if (one%x /= 1 .or. one%y /= 2) error stop 2
end program

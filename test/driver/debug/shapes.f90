module shapes
  implicit none
  integer, parameter :: corners = 4, below = -3
  real, parameter :: half = 0.5
  character(*), parameter :: title = 'shapes'
  integer, parameter :: primes(3) = [2, 3, 5]
  integer :: made = 7, hidden = 8, pooled, first, second
  real, allocatable :: weights(:)
  character(:), allocatable :: colours(:)
  common /pool/ pooled
  equivalence (first, second)

  type :: figure
    integer :: id = 1
    character(:), allocatable :: label
    integer, allocatable :: sides(:)
  end type

  type, extends(figure) :: square
    real :: side = 2
  end type

  type :: node
    integer :: number
    type(node), pointer :: next
  end type
end module

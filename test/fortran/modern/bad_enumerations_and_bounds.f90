program bad_enumerations_and_bounds
  implicit none
  enumeration type :: colour
    enumerator :: red, green
    enumerator :: blue = 3   ! error: cannot be given a value
  end enumeration type
  enumeration type :: taste
    enumerator :: sweet
  end enumeration type
  type(colour) :: c
  integer :: i, square(2, 2)
  integer, allocatable :: v(:), m(:, :)
  real :: a([1, 2], 3)   ! error: scalar
  c = 1                  ! error: convert
  i = c                  ! error: convert
  c = colour(4)          ! error: numbered from 1 to 3
  c = colour(1, 2)       ! error: one scalar integer
  if (c == sweet) stop   ! error: ==
  select case (c)
  case (1)               ! error: colour
  end select
  allocate (m(v))        ! error: whose size is constant
  allocate (m(square))   ! error: of rank 1
  allocate (m([1, 2, 3]))   ! error: rank 2
end program

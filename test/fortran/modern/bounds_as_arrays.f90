program bounds_as_arrays
  implicit none
  integer, parameter :: lower(3) = [-1, 0, 2], none(0) = [integer ::]
  real, target :: grid(lower:lower + [2, 3, 1]), single(none)
  integer, dimension(0:[1, 2]) :: table
  real, allocatable :: copy(:, :, :), scalar
  real, pointer :: shifted(:, :, :), flat(:, :)
  integer :: extents(2), i

  if (any(lbound(grid) /= lower) .or. any(shape(grid) /= [3, 4, 2])) error stop 1
  if (any(ubound(table) /= [1, 2]) .or. any(lbound(table) /= 0)) error stop 2
  if (rank(single) /= 0) error stop 3
  grid = reshape([(real(i), i = 1, 24)], shape(grid))

  allocate (copy(lbound(grid) - 1:ubound(grid) + 1), scalar(none))
  if (any(lbound(copy) /= [-2, -1, 1]) .or. any(ubound(copy) /= [2, 4, 4])) error stop 4
  deallocate (copy)
  allocate (copy(doubled(shape(grid))))
  if (any(shape(copy) /= [6, 8, 4])) error stop 5

  shifted(lower + 10:) => grid
  if (any(lbound(shifted) /= lower + 10) .or. shifted(9, 10, 12) /= 1) error stop 6
  extents = [6, 4]
  flat(0:extents - 1) => grid
  if (any(ubound(flat) /= [5, 3]) .or. flat(5, 3) /= 24) error stop 7

  if (grid(@doubled([0, 1, 1])) /= grid(0, 2, 2)) error stop 8
  if (grid(@maxloc(grid) + lower - 1) /= 24) error stop 9
  call automatic(grid, [4, 5, 6])
  deallocate (copy, scalar)
contains
  pure function doubled(v)
    integer, intent(in) :: v(3)
    integer :: doubled(3)
    doubled = 2*v
  end function
  subroutine automatic(a, first)
    integer, intent(in) :: first(3)
    real, intent(in) :: a(first:)
    real :: like(lbound(a):ubound(a)), plain(shape(a)), wide(doubled(first))
    if (any(lbound(like) /= first) .or. any(shape(like) /= [3, 4, 2])) error stop 10
    if (any(ubound(plain) /= [3, 4, 2]) .or. any(shape(wide) /= 2*first)) error stop 11
    if (a(4, 5, 6) /= 1) error stop 12
  end subroutine
end program

! Plain trees that hold, at every depth, objects with a final subroutine or a defined assignment.
module mixed
  implicit none
  integer :: finalized = 0, assigned = 0, last = 0
  type :: counted
    integer :: n = 0
  contains
    procedure :: count_assignment
    generic :: assignment(=) => count_assignment
  end type
  type :: leaf
    type(counted) :: c
  contains
    final :: count_final
  end type
  type :: text
    character(:), allocatable :: s
  end type
  type :: node
    integer(1) :: before = 0
    class(*), allocatable :: load
    type(text) :: names(2)
    type(node), allocatable :: below(:)
    integer(1) :: after = 0
  end type
contains
  subroutine count_assignment(to, from)
    class(counted), intent(inout) :: to
    type(counted), intent(in) :: from
    assigned = assigned + 1
    to%n = from%n
  end subroutine

  subroutine count_final(x)
    type(leaf), intent(inout) :: x
    if (x%c%n <= last) error stop 'finalized out of order'
    last = x%c%n
    finalized = finalized + 1
  end subroutine

  ! Every third level has a leaf.
  recursive subroutine build(tree, level, depth)
    type(node), intent(out) :: tree
    integer, intent(in) :: level, depth
    tree%before = int(level, 1)
    tree%after = int(-level, 1)
    tree%names(2)%s = repeat('x', level)
    if (mod(level, 3) == 0) allocate(tree%load, source=leaf(counted(level)))
    if (mod(level, 3) == 1) allocate(tree%load, source=repeat('y', depth))
    allocate(tree%below(merge(2, 0, level < depth)))
    if (level < depth) call build(tree%below(1), level + 1, depth)
  end subroutine

  recursive subroutine check(tree, level, depth)
    type(node), intent(in) :: tree
    integer, intent(in) :: level, depth
    if (tree%before /= level .or. tree%after /= -level) error stop 1
    if (allocated(tree%names(1)%s) .or. len(tree%names(2)%s) /= level) error stop 2
    if (allocated(tree%load) .eqv. mod(level, 3) == 2) error stop 3
    if (mod(level, 3) == 1) then
      if (storage_size(tree%load) /= 8 * depth) error stop 4
    end if
    if (size(tree%below) /= merge(2, 0, level < depth)) error stop 5
    if (level < depth) call check(tree%below(1), level + 1, depth)
  end subroutine

  subroutine expect(finals, assignments)
    integer, intent(in) :: finals, assignments
    if (finalized /= finals .or. assigned /= assignments) error stop 6
    finalized = 0
    assigned = 0
    last = 0
  end subroutine
end module

program mixed_depths
  use mixed
  implicit none
  type(node), allocatable :: original, copy, target
  integer :: depth
  allocate(target)
  do depth = 1, 40
    allocate(original)
    call build(original, 1, depth)
    allocate(copy, source=original)
    call expect(0, 0)
    target = original
    call expect((depth - 1) / 3, depth / 3)
    deallocate(original)
    call expect(depth / 3, 0)
    call check(copy, 1, depth)
    call check(target, 1, depth)
    deallocate(copy)
    call expect(depth / 3, 0)
  end do
end program

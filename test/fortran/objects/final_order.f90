! sources: support/event_log.f90
! An object's final subroutine, then its components, then its parent; each chosen by rank.
module family
  use event_log
  implicit none
  type :: leaf
    integer :: id = 0
  contains
    final :: each_leaf, leaf_matrix
  end type
  type :: base
    integer :: id = 0
    type(leaf) :: inherited
  contains
    final :: one_base, base_vector
  end type
  type, extends(base) :: middle
    integer, allocatable :: values(:)
  end type
  type, extends(middle) :: child
    type(leaf) :: grid(1, 2)
    class(leaf), allocatable :: more(:)
  contains
    final :: one_child
  end type
  type :: any_rank
    integer :: id = 0
  contains
    final :: all_ranks
  end type
  type :: empty
  contains
    final :: one_empty
  end type
  type :: pair_of_empties
    type(empty) :: first, second
  end type
contains
  impure elemental subroutine each_leaf(x)
    type(leaf), intent(inout) :: x
    call note('leaf', x%id)
  end subroutine
  subroutine leaf_matrix(x)
    type(leaf), intent(inout) :: x(:, :)
    call note('matrix', 100 * size(x, 2) + sum(x%id))
  end subroutine
  subroutine one_base(x)
    type(base), intent(inout) :: x
    call note('base', x%id)
  end subroutine
  ! The parents of an array lie apart, so they must be packed for this.
  subroutine base_vector(x)
    type(base), intent(inout) :: x(2)
    call note('bases', 10 * x(1)%id + x(2)%id)
    x%inherited%id = [8, 9]
  end subroutine
  subroutine one_child(x)
    type(child), intent(inout) :: x
    call note('child', sum(x%values))
  end subroutine
  subroutine all_ranks(x)
    type(any_rank), intent(inout) :: x(..)
    call note('rank', 10 * rank(x) + size(x))
  end subroutine
  subroutine one_empty(x)
    type(empty), intent(inout) :: x
    call note('empty', 0)
  end subroutine
  subroutine reset(x)
    type(leaf), intent(out) :: x(:, :, :)
  end subroutine
end module

program final_order
  use family
  implicit none
  class(base), allocatable :: one, row(:), square(:, :)
  type(leaf) :: cube(3, 2, 2)
  type(any_rank), allocatable :: scalar, matrix(:, :)
  type(pair_of_empties), allocatable :: nothing
  type(child) :: model
  integer :: i

  model%id = 1
  model%inherited%id = 2
  model%values = [1, 2]
  model%grid%id = 2
  model%more = [leaf(5), leaf(6)]
  allocate(one, source=model)
  deallocate(one)
  call expect('scalar', 'child3 matrix204 leaf5 leaf6 base1 leaf2')

  allocate(row(2), source=model)
  row(2)%id = 7
  deallocate(row)
  call expect('vector', 'matrix204 leaf5 leaf6 matrix204 leaf5 leaf6 bases17 leaf8 leaf9')

  allocate(square(1, 1))
  deallocate(square)
  call expect('no subroutine for the rank', 'leaf0')

  cube%id = reshape([(i, i = 1, 12)], shape(cube))
  call reset(cube(3:1:-2, :, 2:2))
  call expect('section', 'leaf9 leaf7 leaf12 leaf10')
  if (any(reshape(cube%id, [12]) /= [1, 2, 3, 4, 5, 6, 0, 8, 0, 0, 11, 0])) error stop 1

  allocate(scalar, matrix(2, 3), nothing)
  deallocate(scalar)
  deallocate(matrix)
  call expect('assumed rank', 'rank1 rank26')
  deallocate(nothing)
  call expect('no storage', 'empty0 empty0')
end program

program cobounds
  implicit none
  type :: base
    integer :: id
  end type
  type, extends(base) :: derived
    integer :: more
  end type
  integer :: grid(3)[0:1, -1:*], me, images
  integer, parameter :: lowest(2) = lcobound(grid)
  integer, allocatable :: moving[:, :], moved[:, :]
  class(base), allocatable :: any_kind[:]
  me = this_image()
  images = num_images()
  grid = me * [1, 2, 3]
  if (any(lowest /= [0, -1])) error stop 1
  if (any(ucobound(grid) /= [1, (images - 1) / 2 - 1])) error stop 2
  if (any(coshape(grid) /= [2, (images + 1) / 2])) error stop 3
  if (any(this_image(grid) /= [mod(me - 1, 2), (me - 1) / 2 - 1])) error stop 4
  if (image_index(grid, this_image(grid)) /= me) error stop 5
  if (image_index(grid, [2, -1]) /= 0 .or. image_index(grid, [0, images]) /= 0) error stop 6
  allocate(moving[5:7, 2:*], source=me)
  call move_alloc(moving, moved)
  if (allocated(moving) .or. any(lcobound(moved) /= [5, 2])) error stop 7
  if (allocated(moving[5, 2]) .or. .not. allocated(moved[5, 2])) error stop 14
  if (moved[5, 2] /= 1 .or. this_image(moved, 1) /= 5 + mod(me - 1, 3)) error stop 8
  call reseen(grid(2:), 10)
  call replace(moved)
  if (moved[-1, 1] /= 101) error stop 9
  associate (alias => grid)
    if (alias(3)[0, -1] /= 3) error stop 10
  end associate
  allocate(any_kind[*], source=derived(me, -me))
  select type (any_kind)
  type is (derived)
    if (any_kind[images]%more /= -images) error stop 11
  class default
    error stop 12
  end select
contains
  subroutine reseen(part, first)
    integer :: first, part(:)[first:*]
    if (any(part(:)[first + images - 1] /= images * [2, 3])) error stop 13
  end subroutine

  subroutine replace(coarray)
    integer, allocatable :: coarray[:, :]
    deallocate(coarray)
    allocate(coarray[-1:1, *], source=100 + me)
  end subroutine
end program

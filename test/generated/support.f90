! What every generated program uses. It is compiled apart, so no optimizer sees the values that it makes.
! builds.py repeats what stands between the "each" comments for every numeric and logical type.
module support
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_loc
  use, intrinsic :: iso_fortran_env, only: output_unit
  implicit none

  type :: base
    integer :: id
  contains
    procedure :: weight => base_weight
  end type

  type, extends(base) :: item
    integer, allocatable :: v(:)
  contains
    procedure :: weight => item_weight
  end type

  type, extends(item) :: named
    character(:), allocatable :: word
  end type

  type :: box
    type(item) :: one
    type(item), allocatable :: many(:)
    class(base), allocatable :: any
  end type

  type :: node
    type(named) :: one
    type(node), allocatable :: next
  end type

  abstract interface
    pure integer function unary(x)
      integer, intent(in) :: x
    end function
  end interface

  ! Prints a value under a label, at once, so that a crash loses no line.
  interface show
    ! each type
    module procedure show_NAME
    ! end each
    module procedure show_string, show_strings
  end interface

  ! Gives a variable fresh values: whole numbers from -50 to 50, or letters and blanks.
  interface fill
    ! each type
    module procedure fill_NAME
    ! end each
    module procedure fill_string, fill_strings
  end interface

  ! Shows a variable, and then fills it. An object keeps its value.
  interface check
    ! each type
    module procedure check_NAME
    ! end each
    module procedure check_string, check_strings, check_base, check_items, check_box, check_node
    module procedure check_hook
  end interface

  ! Gives an object its first value, with `count` elements or nodes. object_model.py does the same.
  interface grow
    module procedure grow_base, grow_items, grow_box, grow_node
  end interface

  interface copy_of
    module procedure copy_base, copy_item, copy_named, copy_box, copy_node
  end interface

  interface operator(+)
    module procedure joined
  end interface

  integer(8), private :: state = 1

contains

  subroutine start(seed)
    integer, intent(in) :: seed
    state = seed
  end subroutine

  integer function draw(low, high)
    integer, intent(in) :: low, high
    state = mod(state * 48271, 2147483647_8)
    draw = low + int(mod(state / 16, int(high - low + 1, 8)))
  end function

  integer function opaque(number)
    integer, intent(in) :: number
    opaque = number
  end function

  ! Distinct subscripts from 1 to `available`, in no simple order. 7919 is a prime above every extent.
  pure function scattered(count, available)
    integer, intent(in) :: count, available
    integer :: scattered(count), i
    do i = 1, count
      scattered(i) = 1 + mod(i * 7919, available)
    end do
  end function

  pure integer function applied(f, x)
    procedure(unary) :: f
    integer, intent(in) :: x
    applied = f(x)
  end function

  subroutine put(label, numbers)
    character(*), intent(in) :: label
    integer, intent(in) :: numbers(:)
    print '(a, ":", *(1x, i0))', label, numbers
    flush (output_unit)
  end subroutine

  subroutine check_hook(label, f)
    character(*), intent(in) :: label
    procedure(unary), pointer, intent(in) :: f
    if (associated(f)) call put(label, [f(1)])
  end subroutine

  subroutine print_numbers(label, extents, numbers)
    character(*), intent(in) :: label
    integer, intent(in) :: extents(:)
    integer(8), intent(in) :: numbers(:)
    print '(a, ":", *(1x, i0))', label // ' shape', extents
    print '(a, ":", *(1x, i0))', label, numbers
    flush (output_unit)
  end subroutine

  ! A whole number stands for itself, without the sign of a zero; any other for its bits.
  elemental integer(8) function encoded(x)
    real(8), intent(in) :: x
    encoded = transfer(x, encoded)
    if (abs(x) < 2.0_8**53 .and. x == aint(x)) encoded = int(x, 8)
  end function

  ! each type
  subroutine show_NAME(label, x)
    character(*), intent(in) :: label
    TYPE, intent(in), contiguous, target :: x(..)
    TYPE, pointer :: flat(:)
    if (size(x) == 0) then
      call print_numbers(label, shape(x), [integer(8) ::])
    else
      call c_f_pointer(c_loc(x), flat, [size(x)])
      call print_numbers(label, shape(x), NUMBERS)
    end if
  end subroutine

  subroutine fill_NAME(x)
    TYPE, intent(inout), contiguous, target :: x(..)
    TYPE, pointer :: flat(:)
    integer :: i, first, second
    if (size(x) == 0) return
    call c_f_pointer(c_loc(x), flat, [size(x)])
    do i = 1, size(flat)
      first = draw(-50, 50)
      second = draw(-50, 50)
      flat(i) = DRAWN
    end do
  end subroutine

  subroutine check_NAME(label, x)
    character(*), intent(in) :: label
    TYPE, intent(inout), contiguous :: x(..)
    call show_NAME(label, x)
    call fill_NAME(x)
  end subroutine

  ! end each
  subroutine show_string(label, x)
    character(*), intent(in) :: label, x
    print '(a, ": [", a, "]")', label, x
    flush (output_unit)
  end subroutine

  subroutine show_strings(label, x)
    character(*), intent(in) :: label, x(:)
    integer :: i
    print '(a, ":", *(1x, a))', label, (trim(x(i)) // '|', i = 1, size(x))
    flush (output_unit)
  end subroutine

  subroutine fill_string(x)
    character(*), intent(out) :: x
    character(*), parameter :: letters = 'abcabAB  '
    integer :: i, at, last
    x = ''
    last = len(x) - draw(0, len(x) / 2)
    do i = 1, last
      at = draw(1, len(letters))
      x(i:i) = letters(at:at)
    end do
  end subroutine

  subroutine fill_strings(x)
    character(*), intent(out) :: x(:)
    integer :: i
    do i = 1, size(x)
      call fill_string(x(i))
    end do
  end subroutine

  subroutine check_string(label, x)
    character(*), intent(in) :: label
    character(*), intent(inout) :: x
    call show_string(label, x)
    call fill_string(x)
  end subroutine

  subroutine check_strings(label, x)
    character(*), intent(in) :: label
    character(*), intent(inout) :: x(:)
    call show_strings(label, x)
    call fill_strings(x)
  end subroutine

  pure function reversed(x)
    character(*), intent(in) :: x
    character(len(x)) :: reversed
    integer :: i
    do i = 1, len(x)
      reversed(i:i) = x(len(x) + 1 - i:len(x) + 1 - i)
    end do
  end function

  pure function squeezed(x)
    character(*), intent(in) :: x
    character(:), allocatable :: squeezed
    integer :: i
    squeezed = ''
    do i = 1, min(len(x), 3000)
      if (x(i:i) /= ' ') squeezed = squeezed // x(i:i)
    end do
  end function

  ! Defines its result before it reads its argument, which must therefore lie elsewhere.
  pure character(5) function first_five(x)
    character(*), intent(in) :: x
    first_five = '-----'
    first_five(:min(5, len(x))) = x
  end function

  elemental function swapped_case(x)
    character(*), intent(in) :: x
    character(len(x)) :: swapped_case
    integer :: i
    swapped_case = ''
    do i = 1, len(x)
      if (x(i:i) >= 'A') swapped_case(i:i) = achar(ieor(iachar(x(i:i)), 32))
    end do
  end function

  subroutine overlay(x, y)
    character(*), intent(inout) :: x
    character(*), intent(in) :: y
    x(:len(x) / 2) = '+'
    x(len(x) / 2 + 1:) = y
  end subroutine

  integer function base_weight(x)
    class(base), intent(in) :: x
    base_weight = x%id
  end function

  integer function item_weight(x)
    class(item), intent(in) :: x
    item_weight = 100
    if (allocated(x%v)) item_weight = 200 + size(x%v)
  end function

  subroutine grow_base(x, count, tag)
    class(base), intent(inout) :: x
    integer, intent(in) :: count, tag
    character(*), parameter :: letters = 'abcdefghijklmnop'
    integer :: i
    x%id = tag
    select type (x)
    class is (item)
      allocate(x%v(mod(tag, 3) - 1:mod(tag, 3) - 1 + count))
      x%v = [(10 * tag + i, i = 0, count)]
    end select
    select type (x)
    type is (named)
      x%word = letters(mod(tag, 9) + 1:mod(tag, 9) + count + 2)
    end select
  end subroutine

  subroutine grow_items(x, count, tag)
    type(item), intent(inout) :: x(:)
    integer, intent(in) :: count, tag
    integer :: i
    do i = 1, count
      call grow_base(x(i), 1 + i / 2, tag + i)
    end do
  end subroutine

  subroutine grow_box(x, count, tag)
    type(box), intent(inout) :: x
    integer, intent(in) :: count, tag
    allocate(x%many(count))
    allocate(named :: x%any)
    call grow_base(x%one, count, tag)
    call grow_items(x%many, count, tag)
    call grow_base(x%any, count, tag + 9)
  end subroutine

  recursive subroutine grow_node(x, count, tag)
    type(node), intent(inout) :: x
    integer, intent(in) :: count, tag
    call grow_base(x%one, count, tag)
    if (count == 1) return
    allocate(x%next)
    call grow_node(x%next, count - 1, tag + 1)
  end subroutine

  subroutine check_base(label, x)
    character(*), intent(in) :: label
    class(base), intent(in) :: x
    print '(a, ":", 2(1x, i0))', label, x%id, x%weight()
    select type (x)
    class is (item)
      if (allocated(x%v)) print '(a, "%v from ", i0, ":", *(1x, i0))', label, lbound(x%v), x%v
    end select
    select type (x)
    type is (named)
      if (allocated(x%word)) call show_string(label // '%word', x%word)
    end select
    flush (output_unit)
  end subroutine

  subroutine check_items(label, x)
    character(*), intent(in) :: label
    type(item), intent(in) :: x(:)
    integer :: i
    do i = 1, size(x)
      call check_base(label // '(' // achar(48 + mod(i, 10)) // ')', x(i))
    end do
  end subroutine

  subroutine check_box(label, x)
    character(*), intent(in) :: label
    type(box), intent(in) :: x
    call check_base(label // '%one', x%one)
    if (allocated(x%many)) call check_items(label // '%many', x%many)
    if (allocated(x%any)) call check_base(label // '%any', x%any)
  end subroutine

  recursive subroutine check_node(label, x)
    character(*), intent(in) :: label
    type(node), intent(in) :: x
    call check_base(label // '%one', x%one)
    if (allocated(x%next)) call check_node(label // '%next', x%next)
  end subroutine

  type(base) function copy_base(x)
    type(base), intent(in) :: x
    copy_base%id = -1
    copy_base = x
  end function

  elemental type(item) function copy_item(x)
    type(item), intent(in) :: x
    copy_item%v = [-1]
    copy_item = x
  end function

  function copy_named(x)
    type(named), intent(in) :: x
    type(named), allocatable :: copy_named
    allocate(copy_named, source=x)
  end function

  type(box) function copy_box(x)
    type(box), intent(in) :: x
    copy_box%one%id = -1
    copy_box = x
  end function

  type(node) function copy_node(x)
    type(node), intent(in) :: x
    copy_node%one%id = -1
    copy_node = x
  end function

  function clone(x)
    class(base), intent(in) :: x
    class(base), allocatable :: clone
    allocate(clone, source=x)
  end function

  function backwards(x)
    type(item), intent(in) :: x(:)
    type(item) :: backwards(size(x))
    integer :: i
    do i = 1, size(x)
      backwards(i) = x(size(x) + 1 - i)
    end do
  end function

  type(item) function joined(x, y)
    type(item), intent(in) :: x, y
    joined%v = [x%id]
    joined%id = ieor(x%id, y%id)
    if (allocated(x%v)) joined%v = [joined%v, x%v]
    if (allocated(y%v)) joined%v = [joined%v, y%v]
  end function
end module

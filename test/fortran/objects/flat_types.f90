! flags: -fenable=inline-objects,move-elision
! A scalar that owns only plain allocatables is assigned and ended without the work queue.
! ir-not: call .*@_jf_object_(assign|destroy|reset)\(
program flat_types
  implicit none
  type :: name
    character(:), allocatable :: s
  end type
  type :: vector
    integer(1) :: first = 1
    real, allocatable :: v(:)
    integer :: middle = 2
    type(name) :: label
    integer, allocatable :: number
    character(3) :: last = 'end'
  end type
  call run
contains
  function scaled(x, factor) result(r)
    type(vector), intent(in) :: x
    integer, intent(in) :: factor
    type(vector) :: r
    r = x
    r%v = factor * x%v
  end function

  subroutine reset(x)
    type(vector), intent(out) :: x
  end subroutine

  subroutine run
    type(vector), target :: a, b
    type(vector), pointer :: alias
    a = vector(3, null(), 4, name('label'), 5, 'new')
    allocate(a%v(0:1), source=[1.0, 2.0])
    b%v = [7.0, 8.0]
    b = a
    a%label%s(:) = ''; a%number = 0; a%v = 0
    if (b%first /= 3 .or. b%middle /= 4 .or. b%last /= 'new' .or. b%number /= 5) error stop 1
    if (lbound(b%v, 1) /= 0 .or. any(b%v /= [1, 2]) .or. b%label%s /= 'label') error stop 2

    alias => b
    b = alias
    b = scaled(b, 3)
    if (any(b%v /= [3, 6]) .or. b%label%s /= 'label' .or. b%number /= 5) error stop 3

    call reset(a)
    if (allocated(a%v) .or. allocated(a%label%s) .or. a%last /= 'end') error stop 4
    b = a
    if (allocated(b%v) .or. allocated(b%number) .or. b%middle /= 2) error stop 5
    b%label%s = 'again'
    b%label = name()
    if (allocated(b%label%s)) error stop 6
  end subroutine
end program

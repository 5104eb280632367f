! A dummy that a call does not use need not exist.
module relaxation
  implicit none
  type options
    real :: rate
  end type
  type state
    real, allocatable :: extra(:)
  end type
contains
  subroutine relax(wanted, field, settings, rate)
    logical, intent(in) :: wanted(:)
    real, intent(inout) :: field(:)
    type(options), intent(in) :: settings
    real, intent(in) :: rate
    integer :: i
    do i = 1, size(field)
      if (wanted(i)) field(i) = settings%rate*rate
    end do
  end subroutine

  subroutine nudge(wanted, field, shaped, sized, owned, object)
    logical, intent(in) :: wanted(:)
    real, intent(inout) :: field(:)
    real, intent(in) :: shaped(:), sized(*)
    real, allocatable, intent(in) :: owned(:)
    class(options), intent(in) :: object
    integer :: i
    do i = 1, size(field)
      if (wanted(i)) field(i) = shaped(i) + sized(i) + owned(i) + object%rate
    end do
  end subroutine

  subroutine pass_on(wanted, field, settings, rate, shaped, owned, object)
    logical, intent(in) :: wanted(:)
    real, intent(inout) :: field(:)
    type(options), optional :: settings
    real, optional :: rate, shaped(:)
    real, allocatable, optional :: owned(:)
    class(options), optional :: object
    call relax(wanted, field, settings, rate)
    call nudge(wanted, field, shaped, shaped, owned, object)
  end subroutine
end module

program unused_dummies
  use relaxation
  implicit none
  procedure(pass_on), pointer, volatile :: unseen
  type(options), pointer :: nothing => null()
  type(options) :: given = options(2)
  real, pointer :: no_rate => null()
  real, allocatable :: ones(:)
  real :: field(100), spaced(200)
  logical :: wanted(100)
  field = 1
  wanted = command_argument_count() > 0
  call relax(wanted, field, nothing, no_rate)
  unseen => pass_on
  call unseen(wanted, field)
  if (any(field /= 1)) error stop 1
  wanted = .true.
  ones = field
  spaced(1::2) = 3
  call unseen(wanted, field, given, 5.0, spaced(1::2), ones, given)
  if (any(field /= 9)) error stop 2
  deallocate (ones)
end program

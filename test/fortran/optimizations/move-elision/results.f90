! flags: -fenable=move-elision -Minfo=move-elision
module owners
  type owner
    integer, allocatable :: data(:)
  end type
  type watched
    integer, allocatable :: data(:)
  contains
    final :: count_end
  end type
  integer :: ends = 0
contains
  subroutine count_end(x)
    type(watched) :: x
    ends = ends + 1
  end subroutine

  function ramp(n)
    integer, allocatable :: ramp(:)
    ramp = [(i, i = 1, n)]
  end function

  type(owner) function made(n)
    made%data = ramp(n)  ! remark: move-elision:
  end function

  type(watched) function made_watched()
    made_watched%data = [4]
  end function

  function perhaps(n)
    class(owner), allocatable :: perhaps
    if (n > 0) allocate(perhaps, source=made(n))  ! remark: move-elision:
  end function
end module

program results
  use owners
  block
    type(owner) :: x
    type(owner), allocatable :: list(:)
    class(owner), allocatable :: any_owner
    type(watched) :: w

    x = made(3)  ! remark: move-elision:
    x = made(size(x%data) + 1)
    if (any(x%data /= [1, 2, 3, 4])) error stop 1
    list = [made(1), made(2), x]  ! remark: move-elision:
    list = list(2:)  ! remark: move-elision:
    if (size(list) /= 2 .or. any(list(1)%data /= [1, 2]) .or. size(x%data) /= 4) error stop 2
    any_owner = perhaps(2)  ! remark: move-elision:
    if (any(any_owner%data /= [1, 2])) error stop 3
    any_owner = perhaps(0)
    if (allocated(any_owner)) error stop 4
    w = made_watched()
    if (ends /= 2 .or. w%data(1) /= 4) error stop 5
  end block
end program

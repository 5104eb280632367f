module any_rank
  use iso_c_binding
  implicit none
  type base
    integer :: id = 7
  end type
  type, extends(base) :: child
    integer :: more = 8
  end type
contains
  function facts(x)
    type(*) :: x(..)
    integer, allocatable :: facts(:)
    facts = [rank(x), shape(x), lbound(x), merge(1, 0, is_contiguous(x))]
  end function

  integer function total(x)
    integer, optional :: x(..)
    total = -1
    if (.not. present(x)) return
    select rank (x)
    rank (0)
      total = x
    rank (2)
      total = sum(x) + 100*lbound(x, 2)
    rank (*)
      total = x(1) + x(2)
    rank default
      call negate(x)
      total = size(x)
    end select
  end function

  subroutine negate(x)
    integer, contiguous, target :: x(..)
    integer, pointer :: flat(:)
    call c_f_pointer(c_loc(x), flat, [size(x)])
    flat = -flat
  end subroutine

  integer function of_assumed_size(x)
    integer :: x(2, *)
    of_assumed_size = total(x)
  end function

  subroutine renew(x)
    character(:), allocatable, intent(out) :: x(..)
    select rank (x)
    rank (0)
      x = 'one'
    rank (1)
      allocate (x(3:4), source='many')
    end select
  end subroutine

  integer function through_pointer(x)
    integer, target :: x(..)
    through_pointer = corners(x)
  end function

  integer function corners(p)
    integer, pointer, intent(in) :: p(..)
    corners = 10*sum(lbound(p)) + sum(ubound(p))
  end function

  subroutine reset(x)
    class(base), intent(out) :: x(..)
    if (same_type_as(x, base())) error stop 1
  end subroutine
end module

program assumed_rank
  use any_rank
  implicit none
  integer :: m(2, 0:2), v(5)
  character(:), allocatable :: s, words(:)
  type(child) :: children(2)

  m = 1
  v = [1, 2, 3, 4, 5]
  if (any(facts(1.5) /= [0, 1]) .or. any(facts(m(:, ::2)) /= [2, 2, 2, 1, 1, 0])) error stop 2
  if (total() /= -1 .or. total(4) /= 4 .or. total(m) /= 106 .or. of_assumed_size(v) /= 3) error stop 3
  if (total(v(1:5:2)) /= 3) error stop 4
  if (any(v /= [-1, 2, -3, 4, -5])) error stop 5
  if (through_pointer(m) /= 25) error stop 8
  s = 'old value'
  call renew(s)
  call renew(words)
  if (len(s) /= 3 .or. lbound(words, 1) /= 3 .or. any(words /= 'many')) error stop 6
  children = child(0, 0)
  call reset(children)
  if (any(children%more /= 8)) error stop 7
end program

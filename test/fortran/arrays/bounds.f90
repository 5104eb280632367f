! Bounds survive where the standard keeps them, and start at 1 everywhere else.
program bounds
  implicit none
  type box
    integer :: cells(-1:1, 2:3)
  end type
  type(box), target :: boxes(0:2)
  integer, target :: a(-3:3), none(5:2)
  integer, allocatable :: held(:)
  integer, pointer :: p(:), flat(:,:)
  integer :: dim

  a = 0
  call expect(lbound(a), ubound(a), [-3], [3])
  call expect(lbound(a(:)), ubound(a(::2)), [1], [4])
  call expect(lbound((a)), ubound(a + 1), [1], [7])
  call expect(lbound(none), ubound(none), [1], [0])
  call expect(lbound(boxes(1)%cells), ubound(boxes(1)%cells), [-1, 2], [1, 3])
  call expect(lbound(boxes%cells(0, 2)), ubound(boxes%cells(0, 2)), [1], [3])
  held = a
  call expect(lbound(held), ubound(held), [-3], [3])
  held = a(0:2)
  call expect(lbound(held), ubound(held), [1], [3])
  held = shifted(3)
  call expect(lbound(held), ubound(held), [1], [3])
  p => a
  call expect(lbound(p), ubound(p), [-3], [3])
  p => whole()
  call expect(lbound(p), ubound(p), [-3], [3])
  p(10:) => a(3:-3:-3)
  call expect(lbound(p), ubound(p), [10], [12])
  flat(0:1, 5:7) => a
  call expect(lbound(flat), ubound(flat), [0, 5], [1, 7])
  do dim = 1, 2
    if (size(flat, dim) /= dim + 1 .or. lbound(flat, dim) /= 5*(dim - 1)) error stop 2
  end do
  dim = -2
  call assumed(a, a, dim)
contains
  subroutine expect(lower, upper, wanted_lower, wanted_upper)
    integer :: lower(:), upper(:), wanted_lower(:), wanted_upper(:)
    if (any(lower /= wanted_lower) .or. any(upper /= wanted_upper)) then
      print *, lower, upper, 'should be', wanted_lower, wanted_upper
      error stop 1
    end if
  end subroutine

  subroutine assumed(x, y, n)
    integer :: n, x(n:), y(2, n:*), empty(n), own(n:-n)
    n = 100
    call expect(lbound(x), ubound(x), [-2], [4])
    call expect(lbound(y), [ubound(y, 1)], [1, -2], [2])
    call expect(lbound(empty), shape(empty), [1], [0])
    call expect(lbound(own), ubound(own), [-2], [2])
  end subroutine

  function shifted(n)
    integer :: n, shifted(n:2*n - 1)
    shifted = lbound(shifted, 1)
  end function

  function whole()
    integer, pointer :: whole(:)
    whole => a
  end function
end program

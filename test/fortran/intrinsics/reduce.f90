! REDUCE keeps the order of the elements, and uses IDENTITY only when there are none.
program reduce_in_order
  implicit none
  type pair
    integer :: low, high
  end type
  integer :: a(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3])
  character(3) :: words(3) = ['abc', 'def', 'ghi']
  type(pair) :: span

  if (reduce(a, append) /= 123456) error stop 1
  if (any(reduce(a, append, 2) /= [135, 246])) error stop 2
  if (reduce(a, append, a > 4, identity=9) /= 56) error stop 3
  if (any(reduce(a, append, 1, a > 3, -1, .true.) /= [-1, 4, 56])) error stop 4
  if (reduce(words, initials) /= 'adg') error stop 5
  span = reduce([pair(3, 4), pair(1, 2), pair(5, 9)], hull)
  if (span%low /= 1 .or. span%high /= 9) error stop 6
contains
  pure integer function append(left, right)
    integer, value :: left, right
    append = 10 * left + right
  end function

  pure character(3) function initials(left, right)
    character(3), intent(in) :: left, right
    initials = merge(left(:1) // right(:1) // ' ', left(:2) // right(:1), left(3:) /= ' ')
  end function

  pure type(pair) function hull(left, right)
    type(pair), intent(in) :: left, right
    hull = pair(min(left%low, right%low), max(left%high, right%high))
  end function
end program

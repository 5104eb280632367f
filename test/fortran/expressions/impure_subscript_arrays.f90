program impure_subscript_arrays
  implicit none
  integer :: a(3, 3), calls = 0
  integer, allocatable :: b(:, :)
  a = 0
  a(@next()) = 5
  if (calls /= 1 .or. a(1, 2) /= 5) error stop 1
  if (size(a(@[1, 1]:next())) /= 6 .or. calls /= 2) error stop 2
  allocate (b(lowest():next()))
  if (any(lbound(b) /= -1) .or. any(ubound(b) - lbound(b) < 4) .or. calls /= 4) error stop 3
contains
  function next()
    integer :: next(2)
    calls = calls + 1
    next = [calls, calls + 1]
  end function
  integer function lowest()
    calls = calls + 1
    lowest = -1
  end function
end program

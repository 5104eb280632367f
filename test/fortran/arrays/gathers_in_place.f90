! A variable with a vector subscript needs a temporary unless it reads just the element it assigns.
program gathers_in_place
  implicit none
  integer :: a(4), p(4), m(2,2)
  p = [2, 3, 4, 1]
  a = [10, 20, 30, 40]
  a(p) = a(p) + p
  if (any(a /= [11, 22, 33, 44])) error stop 1
  a(p) = a(p) + cshift(a(p), -1)
  if (any(a /= [55, 33, 55, 77])) error stop 2
  a(p) = a(p) - a
  if (any(a /= [-22, -22, 22, 22])) error stop 3
  where (a(p) > 0) a(p) = a(p) + sum(a(p(:2:2)))
  if (any(a /= [-22, -22, 0, 0])) error stop 4
  p(p) = p(p) + 1
  if (any(p /= [3, 4, 5, 2])) error stop 5
  m = reshape([1, 2, 3, 4], [2, 2])
  m([2, 1], :) = m([2, 1], :) + transpose(m([2, 1], :))
  if (any([m] /= [5, 4, 6, 5])) error stop 6
end program

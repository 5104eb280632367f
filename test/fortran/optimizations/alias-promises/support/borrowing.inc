! An element is saved, lent out as an integer, and restored.
program borrowing
  use views
  implicit none
  integer, volatile :: third = 3
  integer :: k(8), i, j, l
  real :: r(8), saved
  equivalence (r, k)

  i = third
  j = third
  r = [(real(third + l), l = 1, 8)]
  saved = real_at(r, i)
  call put_integer(k, j, 7)
  call put_real(r, i, saved)
  if (r(third) /= 6) error stop 1

  saved = real_at(r, i)
  call put_through_explicit_shape(k, j, 7)
  call put_real(r, i, saved)
  if (r(third) /= 6) error stop 2
end program

program multiple_subscripts
  implicit none
  integer :: a(2, 3, 4), place(0:1), i
  a = reshape([(i, i = 1, 24)], shape(a))
  place = [2, 3]
  if (a(@[1, 2, 3]) /= 15 .or. a(@place, 1) /= 6 .or. a(1, @place) /= 15) stop 1
  if (a(@maxloc(a)) /= 24 .or. a(@place - 1, 2) /= 9) stop 2
  a(@1:place:[1, 2], 4) = 0
  if (any(a(:, :, 4) /= reshape([0, 0, 21, 22, 0, 0], [2, 3]))) stop 3
  if (any(shape(a(2, @place:)) /= [2, 2])) stop 4
end program

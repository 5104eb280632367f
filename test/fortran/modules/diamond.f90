! sources: support/base.f90 support/layers.f90
! An entity that is reached along several paths, under several names, is still one entity.
program diamond
  use left
  use right
  implicit none
  type(segment) :: s
  type(vector) :: v
  s%ends(1) = unit
  v = s%ends(1) + s%ends(2)
  if (v%x /= 2 .or. v%y /= 2) stop 1
  if (describe(v) /= 'vector' .or. describe(total) /= 'integer') stop 2
end program

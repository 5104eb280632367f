! driver: flang
! Mistakes that Classic Flang forgives have its meaning.
program permissive
  integer :: fixed(2, 0:1)
  integer, allocatable :: sized(:, :)
  fixed = reshape([1, 2, 3_8, 4], [2, 2])  ! warning: is converted to INTEGER(4)
  allocate (sized(2, 5:6))
  sized(:, :) = fixed
  if (fixed(2) /= 2) stop 1                ! warning: lower bounds stand for the missing subscripts
  if (any(sized(:) /= [1, 2])) stop 2      ! warning: has rank 2, not 1
end program

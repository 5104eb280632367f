! processor: x86_64
! flags: -lblas
! The system's BLAS, built by another compiler, takes our strings and returns complex values.
program system_blas
  implicit none
  double precision :: a(3, 2), b(3, 2), c(2, 2)
  complex(8) :: x(2), y(2)
  complex(8), external :: zdotc
  complex, external :: cdotu
  real, external :: snrm2
  logical, external :: lsame
  data a /1, 2, 3, 4, 5, 6/, b /1, 0, -1, 2, 2, 2/, c /4*1/
  data x /(1, 2), (3, -1)/, y /(2, 1), (0, 4)/
  call dgemm('Transpose', 'N', 2, 2, 3, 2d0, a, 3, b, 3, 10d0, c, 2)
  if (any(c(:, 1) /= 6) .or. c(1, 2) /= 34 .or. c(2, 2) /= 70) error stop 1
  if (zdotc(2, x, 1, y, 1) /= (0d0, 9d0)) error stop 2
  if (cdotu(1, [(1.0, 2.0)], 1, [(3.0, 4.0)], 1) /= (-5.0, 10.0)) error stop 3
  if (abs(snrm2(2, [3.0, 4.0], 1) - 5) > 1e-6) error stop 4
  if (.not. lsame('a', 'A') .or. lsame('a', 'B')) error stop 5
end program

! The inquiries about kinds, against the numbers of IEEE 754 and two's complement.
program models
  implicit none
  integer, parameter :: quad = selected_real_kind(33, 4931)
  real(quad) :: q(2)
  real :: zero = 0

  if (any([digits(zero), digits(0d0), digits(q), digits(0_2)] /= [24, 53, 113, 15])) error stop 1
  if (any([precision(zero), precision((0d0, 0d0)), precision(q)] /= [6, 15, 33])) error stop 2
  if (any([range(0_1), range(0), range(0_8), range(zero), range(0d0)] /= [2, 9, 18, 37, 307])) error stop 3
  if (maxexponent(q) /= 16384 .or. minexponent(0d0) /= -1021 .or. radix(q) /= 2) error stop 4
  if (bit_size(0_8) /= 64 .or. kind(bit_size(0_1)) /= 1 .or. huge(0_2) /= 32767) error stop 5
  if (transfer(huge(zero), 0) /= int(z'7f7fffff') .or. tiny(zero) /= real(z'00800000')) error stop 6
  if (epsilon(q) /= 2.0_quad**(-112) .or. iachar(new_line('a')) /= 10) error stop 7
  if (exponent(1 / zero) /= huge(0) .or. .not. isnan(fraction(1 / zero))) error stop 8
  if (.not. isnan(spacing(1 / zero)) .or. sign(1.0, -zero) /= -1) error stop 9
  if (dprod(4097.0, 4097.0 + zero) /= 16785409) error stop 10
  if (.not. all([lge('b', 'a'), lgt('b', 'B'), lle('a', 'a '), llt('', '!')])) error stop 11
end program

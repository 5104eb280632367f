! What is too large or slow to fold unasked is still folded where a constant is required.
program large_constants
  implicit none
  integer :: i
  integer, parameter :: counts(70000) = 2 * [(i, i = 1, 70000)]
  character(*), parameter :: line = repeat('ab', 40000)
  real, parameter :: sines(300) = sin([(i / 100.0, i = 1, 300)])
  real :: powers(200) = [(2.0**(i / 4.0), i = 1, 200)]

  if (counts(70000) /= 140000 .or. len(line) /= 80000 .or. line(80000:) /= 'b') error stop 1
  if (any(abs(sines - [(sin(i / 100.0), i = 1, 300)]) > 1e-6)) error stop 2
  if (powers(200) /= 2.0**50) error stop 3
end program

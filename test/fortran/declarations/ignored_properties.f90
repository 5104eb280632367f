! sources: support/raw_bytes.f90
program ignored_properties
  use raw_bytes
  implicit none
  type pair
    integer :: a, b
  end type
  type(pair) :: p(3) = [pair(1, 2), pair(3, 4), pair(5, 6)]
  integer :: words(4)
  real :: x
  call copy(p(1:3:2), words, 16)
  if (any(words /= [1, 2, 5, 6])) stop 1
  call copy(transfer(1.5, 0), x, 4)
  if (x /= 1.5) stop 2
  if (category(1_8) /= 'i' .or. category(1d0) /= 'r') stop 3
end program

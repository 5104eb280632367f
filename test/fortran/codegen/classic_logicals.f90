! driver: flang
! sources: support/logical_bits.c
program classic_logicals
  implicit none
  integer, external :: bits_of
  logical :: flag, copy
  integer :: bits, one
  equivalence (flag, bits)
  one = 1
  flag = one == 1
  if (bits /= -1 .or. bits_of(flag) /= -1) error stop 1
  if (bits_of(.true.) /= 1 .or. bits_of(one == 1) /= 1) error stop 2
  bits = 2
  if (flag) error stop 3
  bits = 1
  copy = .true.
  if (flag .neqv. copy) error stop 4
  copy = flag
  if (bits_of(copy) /= 1) error stop 5
end program

! driver: flang
! What differs under Classic Flang's rules, and a vendor's name as an argument.
program classic_names
  intrinsic :: jishftc
  double precision :: rand
  integer(2) :: short = -1
  if (rshift(short, 15) /= 1 .or. ibits(short, 8, 12) /= 255) error stop 1
  if (kind(rand()) /= kind(0d0)) error stop 2
  call rotate(jishftc)
end program

subroutine rotate(how)
  integer, external :: how
  if (how(6, 1, 3) /= 5) error stop 3
end subroutine

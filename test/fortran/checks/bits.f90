! flags: -fcheck=bits
! exit: 2
! stdout: limits pass
! stderr: POS of IBITS is out of range
program bits
  integer :: width, i
  width = 32
  i = ibset(0, width - 1)
  if (ishft(i, -width) /= 0 .or. shiftl(i, width) /= 0) error stop 1
  if (ishftc(i, -width) /= i .or. maskr(width + 1, 8) /= 2_8**33 - 1) error stop 2
  call mvbits(-1, 0, width, i, 0)
  if (ibits(i, width - 4, 4) /= 15) error stop 3
  print *, 'limits pass'
  print *, ibits(i, width - 3, 4)
end program

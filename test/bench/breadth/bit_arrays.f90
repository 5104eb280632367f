! Measures IALL, IANY, IPARITY, POPCNT, DSHIFTL and MERGE_BITS on bit sets.
program bit_arrays
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 35000
  integer(i8), allocatable :: a(:), b(:)
  integer(i8) :: s
  integer :: r, i
  a = [(int(i, i8)**3*7919, i = 1, 1000)]
  s = 0
  do r = 1, nrep
    b = merge_bits(dshiftl(a, not(a), mod(r, 64)), a, maskr(mod(r, 60), i8))
    s = s + sum(popcnt(b)) + popcnt(iall(b)) + popcnt(iany(b)) + popcnt(iparity(b))
  end do
  print '(i0)', s
end program

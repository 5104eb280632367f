! Measures ANY, ALL, COUNT and PARITY of LOGICAL(1) and LOGICAL(4), whole and along a dimension.
program logical_masks
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 1500
  logical(1), allocatable :: a(:,:)
  logical, allocatable :: b(:,:)
  integer(i8) :: s
  integer :: r, i
  a = reshape([(mod(i*7, 11) < 9, i = 1, 40000)], [200, 200])
  s = 0
  do r = 1, nrep
    a(mod(r, 200) + 1, :) = .true.
    a(mod(3*r, 200) + 1, 150) = .false.
    b = a .or. mod(r, 3) == 0
    s = s + count(all(a, 2)) + count(any(.not. b, 1)) + maxval(count(b, 2)) + merge(1, 0, all(b)) + merge(1, 0, parity(a))
  end do
  print '(i0)', s
end program

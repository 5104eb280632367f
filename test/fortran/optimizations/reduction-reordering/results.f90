! flags: -fenable=reduction-reordering -Minfo=reduction-reordering
! The values are exact in any order.
program results
  real(8) :: a(1001)
  integer :: i
  a = [(i, i = 1, size(a))]
  if (sum(a) /= 501501) error stop 1  ! remark: reduction-reordering:
  if (product(a(:10)) /= 3628800) error stop 2  ! remark: reduction-reordering:
  if (dot_product(a(:100), a(:100)) /= 338350) error stop 3  ! remark: reduction-reordering:
  if (norm2(a(3:4)) /= 5) error stop 4  ! remark: reduction-reordering:
end program

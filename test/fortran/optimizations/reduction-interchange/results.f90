! flags: -fenable=reduction-interchange -Minfo=reduction-interchange
! Too few rows, part of a block, and more than one.
program results
  integer :: a(600, 4), i, j, n
  a = reshape([((i*j, i = 1, 600), j = 1, 4)], shape(a))
  do n = 0, 600, 5
    if (any(sum(a(:n, :), dim=2) /= [(10*i, i = 1, n)])) error stop 1  ! remark: reduction-interchange:
    if (any(maxloc(a(:n, :), dim=2, mask=a(:n, :) /= 4) /= [(merge(3, 4, i == 1), i = 1, n)])) error stop 2  ! remark: reduction-interchange:
  end do
end program

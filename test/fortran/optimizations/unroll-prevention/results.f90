! flags: -fenable=unroll-prevention -Minfo=unroll-prevention
program results
  implicit none
  integer :: best(10), i, k, new
  best = -1
  do k = 1, 101
    new = mod(37*k, 101)
    if (new <= best(1)) cycle
    do i = 1, 9  ! remark: unroll-prevention:
      if (best(i + 1) >= new) exit
      best(i) = best(i + 1)
    end do
    best(i) = new
  end do
  if (any(best /= [(i, i = 91, 100)])) error stop 1
end program

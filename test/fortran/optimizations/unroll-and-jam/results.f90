! flags: -fenable=unroll-and-jam -Minfo=unroll-and-jam
program results
  implicit none
  integer :: n, m
  do n = 6, 12, 3
    do m = 0, 9
      call check(n, m)
    end do
  end do
contains
  subroutine check(n, m)
    integer :: n, m, i, j
    real :: a(n, m), x(m), y(n), totals(m), total
    a = reshape([(mod(i, 7), i = 1, n*m)], [n, m])
    x = [(mod(j, 6), j = 1, m)]
    y = 0
    do j = 1, m  ! remark: unroll-and-jam:
      if (x(j) /= 0) then
        do i = 1, n
          y(i) = y(i) + a(i, j)*x(j)
        end do
      end if
    end do
    if (j /= m + 1 .or. any(y /= matmul(a, x))) error stop 1
    do j = m, 1, -1  ! remark: unroll-and-jam:
      total = 0
      do i = 1, n
        total = total + a(i, j)
      end do
      totals(j) = total
    end do
    if (any(totals /= sum(a, dim=1))) error stop 2
    if (m > 0) then
      if (total /= totals(1)) error stop 3
    end if
  end subroutine
end program

! flags: -fenable=loop-interchange -Minfo=loop-interchange
program results
  implicit none
  integer :: n, m
  do m = 0, 11, 11
    do n = 0, 12, 3
      call check(n, m)
    end do
    call check(1031, m)
  end do
contains
  subroutine check(n, m)
    integer :: n, m, i, j
    integer :: a(n, m), b(n, m), x(m), y(n), total
    a = reshape([(mod(i, 7), i = 1, n*m)], [n, m])
    x = [(mod(j, 5), j = 1, m)]
    do i = 1, n  ! remark: loop-interchange:
      total = i
      do j = 1, m
        total = total + a(i, j)*x(j)
      end do
      y(i) = total - i
    end do
    if (any(y /= matmul(a, x))) error stop 1
    b = -1
    do i = n, 1, -1  ! remark: loop-interchange:
      do j = i, m
        b(i, j) = a(i, j)
      end do
    end do
    if (any([((b(i, j) /= merge(a(i, j), -1, j >= i), i = 1, n), j = 1, m)])) error stop 2
    do concurrent (j = 1:m, i = 1:n)  ! remark: loop-interchange:
      b(i, j) = a(i, j) + x(j)
    end do
    if (any(b /= a + spread(x, 1, n))) error stop 3
    b = a
    do i = 2, n  ! remark: loop-interchange:
      do j = 2, m
        b(i, j) = b(i, j) + iand(b(i - 1, j) + b(i - 1, j - 1), 15)
      end do
    end do
    if (any(b(2:, 2:) /= a(2:, 2:) + mod(b(:n - 1, 2:) + b(:n - 1, :m - 1), 16))) error stop 4

  end subroutine
end program

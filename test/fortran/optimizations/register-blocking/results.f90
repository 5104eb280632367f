! flags: -fenable=register-blocking -Minfo=register-blocking
program results
  implicit none
  integer :: m
  do m = 0, 9
    call check(5, 3, m)
    call check(0, 3, m)
    call check(5, 0, m)
  end do
  call check(3001, 53, 7)
contains
  subroutine check(n, inner, m)
    integer :: n, inner, m, i
    real(8) :: a(n, inner), b(inner, m), c(n, m)
    a = reshape([(mod(i, 7), i = 1, size(a))], shape(a))
    b = reshape([(mod(i, 5), i = 1, size(b))], shape(b))
    call multiply(a, b, c, n, inner, m)
    if (any(c /= 2*matmul(a, b) + 1)) error stop 1
    call with_reused_index(a, b, c, n, inner, m)
    if (any(c /= matmul(a, b))) error stop 2
  end subroutine

  subroutine with_reused_index(a, b, c, n, inner, m)
    integer :: n, inner, m, i, j, k
    real(8) :: a(n, inner), b(inner, m), c(n, m)
    do j = 1, m
      k = j
      c(:, k) = 0
      do k = 1, inner
        do i = 1, n
          c(i, j) = c(i, j) + a(i, k)*b(k, j)
        end do
      end do
    end do
  end subroutine

  subroutine multiply(a, b, c, n, inner, m)
    integer :: n, inner, m, i, j, k
    real(8) :: a(n, inner), b(inner, m), c(n, m), factor
    do j = 1, m  ! remark: register-blocking:
      do i = 1, n
        c(i, j) = 0
      end do
      do k = 1, inner
        factor = b(k, j)
        do i = 1, n
          c(i, j) = c(i, j) + a(i, k)*factor
        end do
      end do
      do i = 1, n
        c(i, j) = 2*c(i, j) + 1
      end do
    end do
  end subroutine
end program

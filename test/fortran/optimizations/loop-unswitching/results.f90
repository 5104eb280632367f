! flags: -O3 -Minfo=loop-unswitching -Minfo=loop-tiling,register-blocking
program results
  implicit none
  integer :: n
  do n = 0, 10
    call check(n, 5, 7)
    call check(9, n, 3)
    call check(9, 5, n)
  end do
  call check(3001, 53, 6)
contains
  subroutine check(n, inner, m)
    integer :: n, inner, m, i
    real(8) :: a(n, inner), b(inner, m), c(n, m)
    a = reshape([(mod(i, 7), i = 1, size(a))], shape(a))
    b = reshape([(mod(i, 5), i = 1, size(b))], shape(b))
    c = 1
    call multiply(a, b, c, n, inner, m)
    if (any(c /= matmul(a, b) + 3)) error stop 1
  end subroutine

  subroutine multiply(a, b, c, n, inner, m)
    integer :: n, inner, m, i, j, k
    real(8) :: a(n, inner), b(inner, m), c(n, m)
    do j = 1, m  ! remark: loop-unswitching:  ! remark: loop-tiling:  ! remark: register-blocking:
      do i = 1, n
        c(i, j) = 3*c(i, j)
        do k = 1, inner
          c(i, j) = c(i, j) + a(i, k)*b(k, j)
        end do
      end do
    end do
  end subroutine
end program

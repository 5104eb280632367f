! flags: -fenable=loop-collapsing -Minfo=loop-collapsing
program results
  implicit none
  integer :: n, m
  do n = -1, 3
    do m = -1, 3
      call check(n, m)
    end do
  end do
contains
  subroutine check(n, m)
    integer :: n, m, a(0:n - 1, m, 2), b(n, m), i, j
    a = 7  ! remark: loop-collapsing:
    b = reshape([(i, i = 1, size(b))], shape(b))
    do j = 1, m  ! remark: loop-collapsing:
      do i = 1, n
        a(i - 1, j, 2) = a(i - 1, j, 1) + b(i, j)
      end do
    end do
    if (sum(a) /= 14*size(b) + size(b)*(size(b) + 1)/2) error stop 1
    if (any(a(:, :, 2) - b /= 7)) error stop 2
  end subroutine
end program

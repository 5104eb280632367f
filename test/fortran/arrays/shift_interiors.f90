! flags: -O2
! A loop over a shift along the first dimension has a part in which no index wraps round.
module shift_interiors_kernels
contains
  ! ir-function: neighbours
  ! ir: load <[0-9]+ x float>
  subroutine neighbours(n, a, b) bind(c)
    integer, value :: n
    real :: a(n), b(n)
    b = cshift(a, 1) + eoshift(a, -2)
  end subroutine
end module

program shift_interiors
  implicit none
  integer :: n, s, t
  do n = 0, 21, 7
    do s = -23, 23
      do t = -8, 8, 4
        call check(n, s, t)
      end do
    end do
  end do
contains
  subroutine check(n, s, t)
    integer, intent(in) :: n, s, t
    integer :: a(n, 3), b(n, 3), c(n, 3), d(3, n), i, j, ended
    a = reshape([(i * i, i = 1, 3 * n)], [n, 3])
    b = cshift(cshift(a, s), 1, 2) + 1000 * eoshift(a, t, -1)
    c = cshift(cshift(a, s), t)
    d = transpose(cshift(a, s))
    do j = 1, 3
      do i = 1, n
        ended = -1
        if (i + t >= 1 .and. i + t <= n) ended = a(i + t, j)
        if (b(i, j) /= a(modulo(i + s - 1, n) + 1, mod(j, 3) + 1) + 1000 * ended) error stop 1
        if (c(i, j) /= a(modulo(i + s + t - 1, n) + 1, j)) error stop 2
        if (d(j, i) /= a(modulo(i + s - 1, n) + 1, j)) error stop 3
      end do
    end do
    if (sum(cshift(a, s)) /= sum(a)) error stop 4
  end subroutine
end program

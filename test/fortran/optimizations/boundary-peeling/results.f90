! flags: -fenable=boundary-peeling -Minfo=boundary-peeling
program results
  implicit none
  integer :: a(40), b(40), i, n
  a = [(i*i, i = 1, 40)]
  do n = -1, 40
    call clamps(n)
    call tests(n)
  end do
  call to_the_end(huge(1) - command_argument_count())
contains
  subroutine clamps(n)
    integer :: n, i, j
    do i = 1, n  ! remark: boundary-peeling:
      j = i + 1
      if (j > n) j = 1
      b(i) = a(max(i - 2, 1)) + 3*a(min(i + 2, n)) + 5*a(mod(i, n) + 1) + 7*a(j)
    end do
    if (i /= max(n + 1, 1)) error stop 1
    if (any(b(:n) /= [(max(i - 2, 1)**2 + 3*min(i + 2, n)**2 + 12*(mod(i, n) + 1)**2, i = 1, n)])) error stop 2
  end subroutine

  subroutine tests(n)
    integer :: n, i, j
    do i = 1, n  ! remark: boundary-peeling:
      b(i) = 0
      if (i == 1 .or. i == n) b(i) = b(i) + 1
      if (i >= 3) b(i) = b(i) + 2
      if (n - 2 >= i) b(i) = b(i) + 4
      if (i <= 2) b(i) = b(i) + 8
      if (i + 1 < n) b(i) = b(i) + 16
      if (i /= 2) b(i) = b(i) + 32
    end do
    do j = n, 1, -1
      if (any(btest(b(j), [0, 1, 2, 3, 4, 5]) .neqv. [j == 1 .or. j == n, j >= 3, n - 2 >= j, j <= 2, j + 1 < n, j /= 2])) error stop 3
    end do
  end subroutine

  subroutine to_the_end(last)
    integer :: last, i, inner
    inner = 0
    do i = last - 30, last - 1  ! remark: boundary-peeling:
      if (i > last - 30 .and. i < last - 1) inner = inner + 1
    end do
    if (inner /= 28 .or. i /= last) error stop 4
  end subroutine
end program

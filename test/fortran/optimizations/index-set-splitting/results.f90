! flags: -fenable=index-set-splitting -Minfo=index-set-splitting
program results
  implicit none
  integer :: last, k
  do last = 0, 39, 3
    do k = 1, 40
      call check(3, last, k)
    end do
  end do
contains
  subroutine check(first, last, k)
    integer :: first, last, k, i
    integer :: a(40), expected(40)
    a = [(i, i = 1, 40)]
    expected = a
    expected(first:last) = expected(first:last) + k
    if (k >= first) expected(k + 1:last) = expected(k + 1:last) + k
    do i = first, last  ! remark: index-set-splitting:
      a(i) = a(i) + a(k)
    end do
    if (any(a /= expected)) error stop 1
    if (i /= max(first, last + 1)) error stop 2
  end subroutine
end program

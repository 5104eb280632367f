! flags: -fenable=small-storage -Minfo=small-storage
! Sizes on both sides of the reserve's.
program results
  integer :: n, i
  do n = 0, 1200, 8
    if (total(n) /= n*(n + 1)/2) error stop 1
    if (any(reversed(n) /= [(i, i = n, 1, -1)])) error stop 2  ! remark: small-storage:
  end do
contains
  integer function total(n)
    integer :: n, work(n), i
    work = [(i, i = 1, n)]
    work = work(n:1:-1)  ! remark: small-storage:
    total = sum(work)
  end function

  function reversed(n)
    integer :: n, reversed(n), i
    reversed = [(n + 1 - i, i = 1, n)]
  end function
end program

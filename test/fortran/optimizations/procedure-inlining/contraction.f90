! flags: -O2 -Minfo=procedure-inlining,array-contraction
! A work array that a call fills becomes scalars.
module pairs
contains
  subroutine powers(x, both)
    integer :: x, both(2)
    both(1) = x*x
    both(2) = x*x*x
  end subroutine

  subroutine combine(n, a, b)
    integer :: a(n), b(n), work(2, n)
    do i = 1, n  ! remark: array-contraction:
      call powers(a(i), work(:, i))  ! remark: procedure-inlining:
    end do
    do i = 1, n
      b(i) = work(2, i) - work(1, i)
    end do
  end subroutine
end module

program contraction
  use pairs
  integer :: b(5)
  call combine(5 + command_argument_count(), [1, 2, 3, 4, 5], b)
  if (any(b /= [0, 4, 18, 48, 100])) error stop 1
end program

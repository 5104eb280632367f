! flags: -fenable=procedure-inlining -Minfo=procedure-inlining -Mneginfo=procedure-inlining -fdump-procedure=fires
! action: compile
! dump: procedure-inlining
module lines
  real :: shared(9, 9)
contains
  subroutine sweep(n, from, to)
    real :: from(n), to(0:n - 1), work(n)
    do k = 1, n
      work(k) = from(k) + k
    end do
    to = work
  end subroutine

  subroutine fires(n, a, b)
    real :: a(n, n), b(n, n)
    do j = 1, n
      call sweep(n - 1, a(j, :), b(2:, j))  ! remark: procedure-inlining:
    end do
  end subroutine

  subroutine counts(to)
    real :: to(9)
    integer, save :: calls = 0
    do k = 1, 9
      calls = calls + 1
      to(k) = calls
    end do
  end subroutine

  subroutine sees(to)
    real :: to(9)
    do k = 1, 9
      to(k) = shared(k, 1)
    end do
  end subroutine

  subroutine spared(n, a, b, p, cube)
    real :: a(n, n), b(n, n), cube(n, n, n)
    real, pointer :: p(:, :)
    call sweep(n, a(:, 1), b(:, 1))  ! no-remark: procedure-inlining:
    do j = 2, n
      call sweep(n, a(:, j - 1), a(:, j))  ! no-remark: procedure-inlining:
      call sweep(n, a(:, j), p(:, j))  ! no-remark: procedure-inlining:
      call sweep(n, cube(:, :, j), b(:, j))  ! no-remark: procedure-inlining:
      call counts(a(:, j))  ! no-remark: procedure-inlining:
      call sees(shared(:, j))  ! no-remark: procedure-inlining:
    end do
    do j = 1, n
      call sweep(j, a(:, j), b(:, j))  ! remark: the automatic arrays of 'sweep' cannot be made once
    end do
  end subroutine
end module

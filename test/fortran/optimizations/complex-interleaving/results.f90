! flags: -mavx2 -fenable=complex-interleaving -Minfo=complex-interleaving
! processor: x86_64
! All values are small integers or halves, so every order of fusing gives the same result.
module twins
  implicit none
contains
  subroutine forms(p, q, a, r, s, w, n)
    integer, intent(in) :: n
    complex(8) :: p(n), q(n), a(n + 2), w(3), t
    real(8) :: r(n), s(n), x
    integer :: i, k
    do i = 1, n  ! remark: complex-interleaving:
      k = i + 2
      t = conjg(a(k))*w(2)
      x = aimag(t) - real(p(i))
      p(i) = -t*r(i) + a(i)/real(w(2)) + (p(i) - 1)*cmplx(x, r(i), 8) + r(i)
      q(i) = w(1)*(p(i)*q(i))
      s(i) = real(q(i))/2 + x
    end do
  end subroutine

  subroutine butterfly(x, rows, n, j, k, w)
    integer, intent(in) :: rows, n, j, k
    complex :: x(rows, *), w, low, high
    integer :: i
    do i = 1, n  ! remark: complex-interleaving:
      low = x(i, j)
      high = x(i, k)
      x(i, j) = low + high
      x(i, k) = w*(low - high)
    end do
  end subroutine

  subroutine through_pointers(to, from, w)
    complex(8), pointer, contiguous :: to(:), from(:)
    complex(8), intent(in) :: w
    integer :: i
    do i = 1, size(to)  ! remark: complex-interleaving:
      to(i) = to(i) + w*from(i)
    end do
  end subroutine
end module

program results
  use twins
  implicit none
  complex(8), target :: a(40), p(40), q(40)
  complex(8), pointer, contiguous :: to(:), from(:)
  complex(8), volatile :: t, want(40)
  complex(8), parameter :: w(3) = [(0, 1), (2, -1), (9, 9)]
  complex :: x(120)
  complex, volatile :: y(120), low, high
  real(8) :: r(40), s(40), part
  integer :: n, i, k
  a = [(cmplx(mod(3*i, 7) - 3, mod(5*i, 11) - 5, 8), i = 1, 40)]
  r = [(mod(i, 5) - 2, i = 1, 40)]
  do n = 0, 19
    p = a(40:1:-1)
    q = cshift(a, 3)
    s = 0
    call forms(p, q, a, r, s, w, n)
    do i = 1, n
      t = conjg(a(i + 2))*w(2)
      part = aimag(t) - real(a(41 - i))
      t = -t*r(i) + a(i)/real(w(2)) + (a(41 - i) - 1)*cmplx(part, r(i), 8) + r(i)
      if (p(i) /= t) error stop 1
      t = w(1)*t*a(i + 3)
      if (q(i) /= t .or. s(i) /= real(t)/2 + part) error stop 2
    end do
    if (p(n + 1) /= a(40 - n) .or. s(n + 1) /= 0) error stop 3

    ! Columns that are apart, the same, or run into each other.
    do k = 1, 3
      x = [a, a, a]
      y = x
      call butterfly(x, 3*k*k, n, 1, k, (0., 1.))
      do i = 1, n
        low = y(i)
        high = y(i + 3*k*k*(k - 1))
        y(i) = low + high
        y(i + 3*k*k*(k - 1)) = (0., 1.)*(low - high)
      end do
      if (any(x /= y)) error stop 4
    end do

    do k = 0, 20, 5
      p = a
      want = a
      to => p(2:n + 1)
      from => p(k + 1:k + n)
      call through_pointers(to, from, w(1))
      do i = 1, n
        want(i + 1) = want(i + 1) + w(1)*want(k + i)
      end do
      if (any(p /= want)) error stop 5
    end do
  end do
end program

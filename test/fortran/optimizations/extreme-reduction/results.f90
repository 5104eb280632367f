! flags: -fenable=extreme-reduction -Minfo=extreme-reduction
! Each form of a running extreme gives the bits of a loop that is left alone.
module forms
  implicit none
contains
  subroutine changed(a, n, s, last)
    integer :: n, last, i
    real(8) :: a(n), s(8), kept
    kept = s(1)
    do i = 1, n  ! remark: extreme-reduction:
      kept = max(kept, a(i))
    end do
    s(1) = kept
    do i = n, 1, -1  ! remark: extreme-reduction:
      s(2) = min(a(i), s(2))
    end do
    do i = 1, n  ! remark: extreme-reduction:
      if (a(i) >= s(3)) s(3) = a(i)
      if (s(4) > -a(i)) s(4) = -a(i)
    end do
    do i = 1, n  ! remark: extreme-reduction:
      s(5) = max(abs(a(i)), s(5))
      s(6) = min(s(6), abs(a(i)))
    end do
    do i = 2, n  ! remark: extreme-reduction:
      if (a(i - 1) < -1) cycle
      s(7) = max(s(7), a(i), -a(i - 1))
      if (mod(i, 3) == 0) s(7) = max(s(7), 2*a(i))
    end do
    last = i
  end subroutine

  subroutine plain(a, n, s)
    integer :: n, i
    real(8) :: a(n), s(8)
    !dir$ novector
    do i = 1, n
      s(1) = max(s(1), a(i))
      s(2) = min(a(n + 1 - i), s(2))
      if (a(i) >= s(3)) s(3) = a(i)
      if (s(4) > -a(i)) s(4) = -a(i)
      s(5) = max(abs(a(i)), s(5))
      s(6) = min(s(6), abs(a(i)))
      if (i == 1) cycle
      if (a(i - 1) < -1) cycle
      s(7) = max(s(7), a(i), -a(i - 1))
      if (mod(i, 3) == 0) s(7) = max(s(7), 2*a(i))
    end do
  end subroutine

  subroutine if_present(a, most)
    real :: a(100)
    real, optional :: most
    integer :: i
    do i = 1, 100  ! remark: extreme-reduction:
      if (present(most)) most = max(most, a(i))
    end do
  end subroutine
end module

program results
  use forms
  implicit none
  real(8), parameter :: nan = transfer(-1_8, 1d0), infinity = transfer(ishft(2047_8, 52), 1d0)
  real(8), parameter :: choices(8) = [0d0, -0d0, -2d0, nan, -infinity, 1d0, 3d0, infinity]
  integer, parameter :: sizes(7) = [0, 1, 17, 255, 256, 257, 700]
  real(8) :: a(700), got(8), wanted(8)
  real :: most = 0
  integer :: round, n, i, last, state = 1
  do round = 1, 280
    n = sizes(1 + mod(round, 7))
    do i = 1, n
      a(i) = choices(1 + draw(1 + mod(round, 8)))
    end do
    if (mod(round, 5) == 0) a(:n) = -a(:n)
    got = [(choices(1 + draw(8)), i = 1, 8)]
    wanted = got
    call changed(a, n, got, last)
    call plain(a, n, wanted)
    if (any(transfer(got, [0_8]) /= transfer(wanted, [0_8]))) error stop 1
    if (last /= max(n + 1, 2)) error stop 2
  end do
  call if_present([(real(i), i = 1, 100)])
  call if_present([(real(i), i = 1, 100)], most)
  if (most /= 100) error stop 3
contains
  integer function draw(count)
    integer :: count
    state = mod(state*1103 + 12345, 65537)
    draw = mod(state/7, count)
  end function
end program

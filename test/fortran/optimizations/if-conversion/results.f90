! flags: -fenable=if-conversion -Minfo=if-conversion
module loops
  implicit none
contains
  ! With `low` at 1, the neighbour below the first element does not exist.
  subroutine upwind(u, q, f, low, n, last)
    integer :: low, n, i, k, last
    real :: u(n), q(low:n), f(n)
    do i = 1, n  ! remark: if-conversion:
      k = i
      if (u(i) > 0) k = i - 1
      f(i) = q(k)
    end do
    last = i
  end subroutine

  subroutine scaled(a, b, factor)
    real :: a(100), b(100)
    real, optional :: factor
    integer :: i
    do i = 1, 100  ! remark: if-conversion:
      b(i) = a(i)
      if (a(i) > 1000) b(i) = b(i)*factor
    end do
  end subroutine

  subroutine shifted(to, from, n)
    integer :: n, i
    real, target :: to(n), from(n)
    real, pointer, contiguous :: p(:), q(:)
    p => to
    q => from
    do i = 1, n  ! remark: if-conversion:
      if (q(i) > 0) then
        p(i) = q(i)
      else
        p(i) = -q(i)
      end if
    end do
  end subroutine
end module

program results
  use loops
  implicit none
  real, allocatable :: q(:), absent(:)
  real, target :: u(100), f(100)
  real :: total, kept
  integer :: i, n, last
  u = [(mod(7*i, 5) - 2, i = 1, 100)]
  u(1) = -1
  do n = 0, 100, 33
    q = [(real(i), i = 0, n)]
    call upwind(u, q, f, 0, n, last)
    if (any(f(:n) /= [(i - merge(1, 0, u(i) > 0), i = 1, n)]) .or. last /= n + 1) error stop 1
    q = [(real(i), i = 1, n)]
    call upwind(u, q, f, 1, n, last)
    if (any(f(:n) /= [(i - merge(1, 0, u(i) > 0), i = 1, n)])) error stop 2
  end do
  call scaled(u, f)
  if (any(f /= u)) error stop 3
  call scaled(1000*u, f, 2.0)
  if (any(f /= merge(2000, 1000, u > 1)*u)) error stop 4
  call totals
  if (total /= 0 .or. sign(1.0, total) > 0 .or. kept /= abs(u(100))) error stop 5
  call shifted(f, u, 100)
  if (any(f /= abs(u))) error stop 6
contains
  subroutine totals
    real :: sum, size
    integer :: i
    sum = -0.0
    do i = 1, 100  ! remark: if-conversion:
      size = -u(i)
      if (u(i) > 0) size = u(i)
      f(i) = size
      if (size < 10) cycle
      f(i) = 0
      sum = sum + u(i)
    end do
    total = sum
    kept = size
    do i = 1, 100
      f(i) = 0
      if (u(i) > 10) f(i) = absent(i)
    end do
  end subroutine
end program

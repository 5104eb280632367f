! A loop that stores pairs leaves its last trip's value in a scalar, whatever the number of trips.
! flags: -O2
module pair_loops
  implicit none
  type point
    real(8) :: x, y
  end type
  complex(8) :: kept
contains
  subroutine in_local(a, b, n, last)
    integer :: n, i
    complex(8) :: a(n), b(n), last, t
    t = 0
    do i = 1, n
      t = a(i)
      a(i) = b(i) + b(i)
    end do
    last = t
  end subroutine
  subroutine in_element(a, b, n, last, k)
    integer :: n, i, k
    complex(8) :: a(n), b(n), last(*)
    do i = 1, n
      last(k) = a(i)
      a(i) = b(i) + b(i)
    end do
  end subroutine
  subroutine in_module(a, b, n)
    integer :: n, i
    complex(8) :: a(n), b(n)
    i = 1
    do while (i <= n)
      kept = a(i)
      a(i) = b(i) + b(i)
      i = i + 1
    end do
  end subroutine
  subroutine exchange(a, b, old)
    complex(8) :: a, b, old
    old = a
    a = b + b
  end subroutine
  subroutine in_callee(a, b, n, last)
    integer :: n, i
    complex(8) :: a(n), b(n), last
    do i = 1, n
      call exchange(a(i), b(i), last)
    end do
  end subroutine
  subroutine of_components(p, q, n, last)
    integer :: n, i
    type(point) :: p(n), q(n)
    real(8) :: last
    do i = 1, n
      last = p(i)%y
      p(i)%x = p(i)%x + q(i)%x
      p(i)%y = p(i)%y + q(i)%y
    end do
  end subroutine
  subroutine of_columns(a, b, n, last)
    integer :: n, i
    real(8) :: a(2, n), b(2, n), last
    do i = 1, n
      last = a(1, i)
      a(:, i) = a(:, i) + b(:, i)
    end do
  end subroutine
  ! ir-function: dead_temporary
  ! ir-not: sideeffect
  subroutine dead_temporary(a, b, n) bind(c)
    integer :: n, i
    complex(8) :: a(n), b(n), t
    do i = 1, n
      t = a(i)
      a(i) = b(i)
      b(i) = t
    end do
  end subroutine
end module

program last_values
  use pair_loops
  implicit none
  complex(8) :: start(100), a(100), b(100), last(1)
  type(point) :: p(100), q(100)
  real(8) :: x(2, 100), y(2, 100), number
  integer, volatile :: trips
  integer :: i, n
  start = [(cmplx(i, -i, 8), i = 1, 100)]
  b = 1
  q = point(1, 1)
  y = 1
  do i = 60, 68
    trips = i
    n = trips
    a = start
    call in_local(a, b, n, last(1))
    if (last(1) /= start(n)) error stop 1
    a = start
    call in_element(a, b, n, last, n - i + 1)
    if (last(1) /= start(n)) error stop 2
    a = start
    call in_module(a, b, n)
    if (kept /= start(n)) error stop 3
    a = start
    call in_callee(a, b, n, last(1))
    if (last(1) /= start(n)) error stop 4
    p%x = start%re
    p%y = start%im
    call of_components(p, q, n, number)
    if (number /= -n) error stop 5
    x(1, :) = start%re
    x(2, :) = start%im
    call of_columns(x, y, n, number)
    if (number /= n) error stop 6
  end do
end program

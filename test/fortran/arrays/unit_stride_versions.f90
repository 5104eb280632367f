! flags: -O2
! Loops over assumed-shape and pointer arrays give one answer with and without gaps.
module kernels
  implicit none
  type :: holder
    real, pointer :: p(:)
  contains
    procedure :: total
  end type
contains
  subroutine axpy(x, y)
    real, intent(in) :: x(:)
    real, intent(inout) :: y(0:)
    integer :: i
    do i = 1, size(x)
      if (x(i) == 3) cycle
      if (x(i) > 90) exit
      y(i-1) = y(i-1) + 2*x(i)
    end do
    if (i /= min(size(x) + 1, count(x <= 90) + 1)) error stop 1
  end subroutine

  subroutine add(y, x, use)
    real, intent(inout) :: y(:, :)
    real, intent(in), optional :: x(:)
    logical, intent(in) :: use
    integer :: i, j
    do j = 1, size(y, 2)
      do i = 1, size(y, 1)
        if (use) y(i, j) = y(i, j) + x(i)
      end do
    end do
    y = plus(y, 1.0)
    y(:, 1) = plus(y(:, 1), x)
  end subroutine

  elemental real function plus(a, b)
    real, intent(in) :: a
    real, intent(in), optional :: b
    plus = a
    if (present(b)) plus = a + b
  end function

  real function total(self, n)
    class(holder), intent(in) :: self
    integer, intent(in) :: n
    integer :: i
    total = 0
    do i = 1, n
      total = total + self%p(i)
    end do
  end function

  subroutine first(y, x)
    real :: y(:), x(:)
    logical :: both
    integer :: i
    both = .true.
    go to 10
  entry second(y)
    both = .false.
10  do i = 1, size(y)
      y(i) = 1
      if (both) y(i) = x(i)
    end do
  end subroutine
end module

program unit_stride_versions
  use kernels
  implicit none
  real, target :: a(200), b(200), m(6, 4)
  real, pointer :: p(:)
  type(holder) :: h, unset
  real :: s
  integer :: i, step

  a = [(i, i = 1, 200)]
  do step = 1, 2
    b = 0
    call axpy(a(1:100:step), b)
    if (sum(b) /= 2*sum(a(1:90:step)) - 6) error stop 2
    b = 0
    call axpy(a(1:100), b(::step))
    if (sum(b(::step)) /= 2*sum(a(1:90)) - 6 .or. b(1 + step) /= 4) error stop 3
    m = 0
    call add(m(::step, :), use=.false.)
    call add(m(::step, :), a(6:1:-step), .true.)
    if (m(1, 1) /= 14 .or. m(3, 2) /= 6) error stop 4
    h%p => a(::step)
    if (h%total(10) /= sum(a(:10*step:step)) .or. unset%total(0) /= 0) error stop 5
  end do

  ! The stride changes within the loop.
  p => a
  s = 0
  do i = 1, 10
    s = s + p(i)
    p => a(::2)
  end do
  if (s /= 100) error stop 6

  call second(b)
  if (any(b /= 1)) error stop 7
  call first(b, a)
  if (any(b /= a)) error stop 8
end program

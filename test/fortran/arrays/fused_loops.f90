! Each statement becomes one loop nest with no temporary. Each loop has an index, %i.
module fused
  implicit none
contains
  ! ir-function: sum_of_products
  ! ir-count: 1 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine sum_of_products(a, b, c, d)
    real :: a(:), b(:), c(:), d(:)
    a = b + c*d
  end subroutine

  ! ir-function: shift_down
  ! ir-count: 1 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine shift_down(a, n)
    integer :: n
    real :: a(n)
    a(1:n-1) = a(2:n)
  end subroutine

  ! ir-function: shift_up
  ! ir-count: 1 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine shift_up(a, n)
    integer :: n
    real :: a(n)
    a(2:n) = a(1:n-1)
  end subroutine

  ! ir-function: reduce
  ! ir-count: 1 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine reduce(s, a, b)
    real :: s, a(:), b(:)
    s = sum(a*b)
  end subroutine

  ! ir-function: masked
  ! ir-count: 1 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine masked(m, a, b)
    logical :: m(:)
    real :: a(:), b(:)
    where (m) a = b
  end subroutine

  ! ir-function: rearranged
  ! ir-count: 2 %i\.\d+ = alloca
  ! ir-not: _jf_(scratch_)?allocate|%tmp|memcpy|memmove
  subroutine rearranged(c, a, v, n)
    integer :: n
    real :: c(:,:), a(:,:), v(:)
    c = transpose(a) + spread(v, 1, n)
  end subroutine

  ! ir-function: pass_on
  ! ir-not: %i\.\d+ = alloca|_jf_(scratch_)?allocate|memcpy|memmove
  subroutine pass_on(explicit, held, adjacent, n)
    integer :: n
    real :: explicit(n, n)
    real, allocatable :: held(:)
    real, contiguous :: adjacent(:)
    call add_one(explicit, n*n)
    call add_one(explicit(:, 2), n)
    call add_one(held, size(held))
    call add_one(held(2:n), n - 1)
    call add_one(adjacent, size(adjacent))
  end subroutine

  ! ir-function: add_one
  ! ir-count: 1 %i\.\d+ = alloca
  subroutine add_one(x, n)
    integer :: n
    real :: x(n)
    x = x + 1
  end subroutine

  ! An assumed-shape array is copied only if it turns out to have gaps.
  logical function stays_in_place(x)
    real, target :: x(:)
    stays_in_place = address_of(x) == loc(x(1))
  end function

  integer(8) function address_of(x)
    real :: x(*)
    address_of = loc(x)
  end function
end module

program fused_loops
  use fused
  implicit none
  real :: a(3), s, c(2,2), m(2,2)
  real, allocatable :: held(:)

  call sum_of_products(a, [1., 2., 3.], [4., 5., 6.], [2., 2., 1.])
  if (any(a /= [9, 12, 9])) error stop 1
  call shift_down(a, 3)
  if (any(a /= [12, 9, 9])) error stop 2
  call shift_up(a, 3)
  if (any(a /= [12, 12, 9])) error stop 3
  call reduce(s, a, [1., 0., 2.])
  if (s /= 30) error stop 4
  call masked([.true., .false., .true.], a, [1., 2., 3.])
  if (any(a /= [1, 12, 3])) error stop 5
  m = reshape([1, 2, 3, 4], [2, 2])
  call rearranged(c, m, [10., 20.], 2)
  if (any([c] /= [11, 13, 22, 24])) error stop 6
  held = [0., 0.]
  call pass_on(m, held, a, 2)
  if (any([m, held, a] /= [2, 3, 5, 6, 1, 2, 2, 13, 4])) error stop 7
  if (.not. stays_in_place(a) .or. stays_in_place(a(1:3:2))) error stop 8
end program

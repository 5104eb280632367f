! flags: -ffp-contract=off -fno-inline
! Independent trips may run in vectors, but the references of one trip keep their order, also where
! LLVM would load or store the elements of short columns together.
module short_columns
  implicit none
contains
  subroutine store_between_stores(a, b, m, k)
    integer :: m, k, j
    real(8) :: a(2, m), b(m)
    do concurrent(j=1:m)
      a(1, j) = sqrt(b(j))
      a(k, j) = b(j)/3
      a(2, j) = b(j)/7
    end do
  end

  subroutine store_between_loads(a, n, m, k)
    integer :: n, m, k, i, j
    real(8) :: a(2, m, n), s
    do j = 1, m
      s = 0
      do i = 1, n
        a(k, j, i) = a(1, j, i)/(3 - s)
        s = a(2, j, i)/(5 + s)
      end do
    end do
  end

  subroutine updates(a, b, m, n, k)
    integer :: m, n, k, i, j
    real(8) :: a(2, m), b(m, n)
    do i = 1, n
      do j = 1, m
        a(1, j) = a(1, j) + b(j, i)
        a(k, j) = a(k, j)/2
        a(2, j) = a(2, j) + b(j, i)
      end do
    end do
  end
end

program order_in_a_trip
  use short_columns
  implicit none
  integer, volatile :: m = 64, n = 8, k
  real(8) :: a(2, 64), b(64, 8) = 441, many(2, 64, 8), single(2, 1, 8)
  k = 1
  call store_between_stores(a, b, m, k)
  if (any(a(1, :) /= 147) .or. any(a(2, :) /= 63)) error stop 1
  k = 2
  many = 1
  single = 1
  call store_between_loads(many, n, m, k)
  call store_between_loads(single, n, m/64, k)
  if (any(many /= spread(single(:, 1, :), 2, 64))) error stop 2
  k = 1
  a = 0
  b = 16
  call updates(a, b, m, n, k)
  if (any(a(1, :) /= 16 - 1/16d0) .or. any(a(2, :) /= 128)) error stop 3
end

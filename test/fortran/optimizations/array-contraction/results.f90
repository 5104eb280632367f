! flags: -fenable=array-contraction -Minfo=array-contraction
module steps
  implicit none
contains
  subroutine three_nests(n, m, a, b)
    integer :: n, m, i, j
    integer :: a(n, m), b(n, m), sums(n, m), squares(n, m)
    do j = 1, m  ! remark: array-contraction:
      do i = 1, n
        sums(i, j) = a(i, j) + i
      end do
    end do
    squares = a*a
    do j = 1, m
      do i = 1, n
        b(i, j) = sums(i, j) - squares(i, j)
      end do
    end do
    if (j /= m + 1) error stop 1
  end subroutine

  ! The lines of `a` may run into each other.
  subroutine fluxes(n, m, lead, a)
    integer :: n, m, lead, i, j, k
    integer :: a(lead, 0:*), flux(n, 0:m, 2)
    do j = 0, m  ! remark: array-contraction:
      do i = 1, n
        flux(i, j, 1) = a(i, j + 1) - a(i, j)
        flux(i, j, 2) = a(i, j)
      end do
    end do
    do j = 1, m
      do k = 1, 2
        do i = 1, n
          a(i, j) = a(i, j) + flux(i, j, k) - flux(i, j - 1, k)
        end do
      end do
    end do
  end subroutine

  subroutine by_another_name(a, total)
    integer :: a(40), total, w(40)
    associate (part => w(3:))
      w = a + 1  ! no-remark: array-contraction:
      a = w*w
      total = sum(part)
    end associate
  end subroutine

  ! The compiler's own temporaries are read by the procedure that they are passed to.
  subroutine by_copies(a)
    integer :: a(:, :)
    call add(a, (a), -a)  ! no-remark: array-contraction:
  end subroutine

  subroutine add(to, one, other)
    integer :: to(:, :), one(:, :), other(:, :)
    to = one - other
  end subroutine

  subroutine in_component(k, a)
    type :: block
      integer :: w(40, 40)
    end type
    integer :: k, a(40, 40), i, j
    type(block) :: blocks(3)
    do j = 1, 40
      do i = 1, 40
        blocks(k)%w(i, j) = j*a(i, j)
      end do
    end do
    do j = 2, 40
      do i = 1, 40
        a(i, j) = blocks(k)%w(i, j) + blocks(k)%w(i, j - 1)
      end do
    end do
  end subroutine
end module

program results
  use steps
  implicit none
  integer :: n, m, ones(40), total, square(40, 40)
  do n = 0, 21, 7
    do m = 0, 9
      call check(n, m)
    end do
  end do
  square = 1
  call in_component(3, square)
  if (any(square(7, :) /= [(2*n - 1, n = 1, 40)])) error stop 6
  ones = 1
  call by_another_name(ones, total)
  if (total /= 76 .or. any(ones /= 4)) error stop 2
contains
  subroutine check(n, m)
    integer :: n, m, i, j, lead, at
    integer :: a(n, m), b(n, m), old(n*(m + 2)), got(n*(m + 2)), wanted(n*(m + 2))
    a = reshape([(mod(i, 7), i = 1, n*m)], [n, m])
    call three_nests(n, m, a, b)
    if (any(b /= a + spread([(i, i = 1, n)], 2, m) - a*a)) error stop 3
    b = a
    call by_copies(b)
    if (any(b /= 2*a)) error stop 5
    old = [(mod(i*i, 11), i = 1, size(old))]
    do lead = max(1, n - 2), n
      got = old
      wanted = old
      call fluxes(n, m, lead, got)
      do j = 1, m
        do i = 1, n
          at = i + j*lead
          wanted(at) = wanted(at) + old(at + lead) - old(at)
        end do
      end do
      if (any(got /= wanted)) error stop 4
    end do
  end subroutine
end program

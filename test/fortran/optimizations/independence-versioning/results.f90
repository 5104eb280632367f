! flags: -fenable=independence-versioning -Minfo=independence-versioning
subroutine columns(x, rows, n, j, k)
  integer :: rows
  complex(8) :: x(rows, *), low, high
  do i = 1, n  ! remark: independence-versioning:
    low = x(i, j)
    high = x(i, k)
    x(i, j) = low + high
    x(i, k) = conjg(low - high)
  end do
end subroutine

subroutine pairs(x, rows, n, j, k)
  integer :: rows
  real(8) :: x(2, rows, *)
  do i = 1, n  ! remark: independence-versioning:
    x(1, i, j) = x(2, i, k) + 1
    x(2, i, j) = x(1, i, k) - 1
  end do
end subroutine

program results
  implicit none
  complex(8) :: x(200)
  complex(8), volatile :: y(200), low, high
  real(8) :: u(400)
  real(8), volatile :: v(400)
  integer :: rows, n, j, k, i, one, other
  do rows = 1, 49, 12
    do n = 0, 45, 9
      do j = 1, 3
        do k = 1, 3
          x = [(cmplx(mod(3*i, 7), mod(5*i, 11), 8), i = 1, 200)]
          u = [(mod(7*i, 13), i = 1, 400)]
          y = x
          v = u
          call columns(x, rows, n, j, k)
          call pairs(u, rows, n, j, k)
          do i = 1, n
            one = i + rows*(j - 1)
            other = i + rows*(k - 1)
            low = y(one)
            high = y(other)
            y(one) = low + high
            y(other) = conjg(low - high)
            v(2*one - 1) = v(2*other) + 1
            v(2*one) = v(2*other - 1) - 1
          end do
          if (any(x /= y)) error stop 1
          if (any(u /= v)) error stop 2
        end do
      end do
    end do
  end do
end program

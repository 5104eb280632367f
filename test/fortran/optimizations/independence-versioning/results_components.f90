! flags: -fenable=independence-versioning -Minfo=independence-versioning
module grids
  implicit none
  type grid
    integer :: a(40, 5), scale, b(40, 5)
  end type
contains
  subroutine advance(g, n, j, k)
    type(grid) :: g
    integer, intent(in) :: n, j, k
    integer :: i
    do i = 1, n  ! remark: independence-versioning:
      g%a(i, j) = g%scale*g%b(i, k) + g%a(i, k)
      g%b(i, j) = g%a(i, k) - 1
    end do
    do i = 2, n  ! no-remark: independence-versioning:
      g%a(i, j) = mod(g%a(i - 1, j) + g%scale, 19)
    end do
  end subroutine
end module

program results_components
  use grids
  implicit none
  type(grid) :: g
  integer, volatile :: a(200), b(200)
  integer :: n, i, j, k
  do n = 0, 117, 13
    do j = 1, 3
      do k = 1, 3
        a = [(mod(7*i, 23), i = 1, 200)]
        b = [(mod(5*i, 17), i = 1, 200)]
        g = grid(reshape(a, [40, 5]), 3, reshape(b, [40, 5]))
        call advance(g, n, j, k)
        do i = -39, n - 40
          a(i + 40*j) = 3*b(i + 40*k) + a(i + 40*k)
          b(i + 40*j) = a(i + 40*k) - 1
        end do
        do i = -38, n - 40
          a(i + 40*j) = mod(a(i + 40*j - 1) + 3, 19)
        end do
        if (any([g%a] /= a) .or. any([g%b] /= b)) error stop 1
      end do
    end do
  end do
end program

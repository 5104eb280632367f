! flags: -fenable=loop-fusion -Minfo=loop-fusion
! action: compile
! Within one column, it does not matter whether the first subscript stays within its bounds.
subroutine one_column(v, w, n, halo, total)
  integer :: halo
  real :: v(1 - halo:n + halo, n), w(1 - halo:n + halo, n)
  do k = 1, n
    do j = 1, n
      w(j, k) = v(j - 1, k) + v(j + 1, k)
    end do
    do j = 1, n  ! remark: loop-fusion:
      total = total + w(j, k)*v(j, k)
    end do
  end do
end subroutine

! flags: -fenable=outer-loop-vectorization -Minfo=outer-loop-vectorization -ffp-contract=off
! Each procedure gives the same for many lines at once as for one line at a time.
module sweeps
  implicit none
  real(8) :: scratch(0:40)
contains
  subroutine solve(n, m, c, u)
    integer :: n, m, i, j
    real(8) :: c(n, m), u(n, m), upper(n), pivot
    do j = 1, m  ! remark: outer-loop-vectorization:
      upper(1) = c(1, j)
      do i = 2, n
        pivot = 1/(3 + c(i, j)*upper(i - 1))
        upper(i) = c(i, j)*pivot
        u(i, j) = (u(i, j) + u(i - 1, j))*pivot
      end do
      do i = n - 1, 1, -1
        u(i, j) = u(i, j) + upper(i)*u(i + 1, j)
      end do
    end do
    if (j /= m + 1) error stop 1
  end subroutine

  ! The caller sees the last line's work array and scalar, and a total over all lines.
  subroutine layers(n, m, c, u, flux, total)
    integer :: n, m, i, j
    real(8) :: c(:, :), u(:, :), flux, total
    do j = m, 1, -1  ! remark: outer-loop-vectorization:
      flux = 1
      scratch(0) = 0
      do i = 1, n
        if (c(j, i) > 3) flux = flux/c(j, i)
        flux = 1/(flux + 1)
        scratch(i) = scratch(i - 1) + flux
        if (i > 2) u(j, i) = scratch(i - 1)
      end do
      total = total/2 + flux
    end do
  end subroutine

  subroutine blocks(n, m, c, u)
    integer :: n, m, i, j, k
    real(8), pointer :: c(:, :), u(:, :)
    real(8) :: pair(2)
    do j = 1, m  ! remark: outer-loop-vectorization:
      pair = 1
      do i = 1, n
        do k = 1, 2
          pair(k) = k/(pair(3 - k) + c(i, j))
        end do
        u(i, j) = pair(1) + pair(2)
      end do
    end do
  end subroutine
end module

program results
  use sweeps
  implicit none
  integer :: n, m
  do n = 1, 13, 4
    do m = 0, 35
      call check(n, m)
    end do
  end do
contains
  subroutine check(n, m)
    integer :: n, m, i, j
    real(8), target :: c(n, m + 1), u(n, m + 1), v(n, m + 1)
    real(8) :: ct(2*m, n), ut(m, n), vt(m, n), flux(2), total(2), left(0:40)
    real(8), pointer :: from(:, :), to(:, :)
    c = reshape([(1 + mod(i, 7), i = 1, size(c))], shape(c))
    u = c/3
    v = u
    call solve(n, m, c, u)
    do j = 1, m
      call solve(n, 1, c(:, j), v(:, j))
    end do
    if (any(u /= v)) error stop 2

    ct = reshape([(1 + mod(i, 5), i = 1, size(ct))], shape(ct))
    do i = 1, 2
      ut = 0; vt = 0; flux = 0; total = 0; scratch = -1
      call layers(n, m, ct(::i, :), ut, flux(1), total(1))
      left = scratch
      scratch = -1
      do j = m, 1, -1
        call layers(n, 1, ct(1 + i*(j - 1):, :), vt(j:, :), flux(2), total(2))
      end do
      if (any(ut /= vt) .or. flux(1) /= flux(2) .or. total(1) /= total(2)) error stop 3
      if (any(left /= scratch)) error stop 4
    end do

    ! First the two are apart. Then each line is made of the one before it.
    do i = 1, 2
      u = c; v = c
      from => c
      if (i == 2) from => u
      to => u(:, 2:)
      call blocks(n, m, from, to)
      do j = 1, m
        from => c(:, j:)
        if (i == 2) from => v(:, j:)
        to => v(:, j + 1:)
        call blocks(n, 1, from, to)
      end do
      if (any(u /= v)) error stop 5
    end do
  end subroutine
end program

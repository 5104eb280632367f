! flags: -O2
! Reductions along a later dimension go down the columns, and searches skip runs without a candidate.
module row_reductions_kernels
contains
  ! ir-function: row_sums
  ! ir: load <[0-9]+ x float>
  subroutine row_sums(m, n, a, s) bind(c)
    integer, value :: m, n
    real :: a(m, n), s(m)
    s = sum(a, 2)
  end subroutine

  ! ir-function: peak
  ! ir: fcmp .* <[0-9]+ x float>
  integer function peak(n, a) bind(c)
    integer, value :: n
    real :: a(n)
    peak = maxloc(a, 1)
  end function
end module

program row_reductions
  use, intrinsic :: ieee_arithmetic
  implicit none
  call along_rows(0, 4)
  call along_rows(7, 4)
  call along_rows(8, 0)
  call along_rows(300, 5)
  call searches(700)
contains
  subroutine along_rows(m, n)
    integer, intent(in) :: m, n
    real :: a(m, n, 2), sums(m, 2), tops(m, 2), norms(m, n)
    integer :: counts(m, 2), places(m, 2), found(m, 2), i, k
    logical :: some(m, 2)
    a = reshape([(mod(i * i, 11) - 4, i = 1, 2 * m * n)], shape(a))
    sums = sum(a(m:1:-1, :, :), 2, a(m:1:-1, :, :) > 0)
    tops = maxval(a, 2, a < 0)
    counts = count(a > 0, 2)
    some = any(a > 4, 2)
    places = minloc(a, 2, back=.true.)
    found = findloc(a, 1.0, 2)
    norms = norm2(a, 3)
    do k = 1, 2
      do i = 1, m
        if (sums(m + 1 - i, k) /= sum(a(i, :, k), a(i, :, k) > 0)) error stop 1
        if (tops(i, k) /= maxval(a(i, :, k), a(i, :, k) < 0)) error stop 2
        if (counts(i, k) /= count(a(i, :, k) > 0)) error stop 3
        if (some(i, k) .neqv. any(a(i, :, k) > 4)) error stop 4
        if (places(i, k) /= minloc(a(i, :, k), 1, back=.true.)) error stop 5
        if (found(i, k) /= findloc(a(i, :, k), 1.0, 1)) error stop 6
      end do
    end do
    if (any(abs(norms - hypot(a(:, :, 1), a(:, :, 2))) > 1e-5)) error stop 7
  end subroutine

  subroutine searches(n)
    integer, intent(in) :: n
    real :: a(n)
    a = ieee_value(a(1), ieee_quiet_nan)
    if (maxloc(a, 1) /= 1 .or. .not. ieee_is_nan(maxval(a))) error stop 8
    a(400) = ieee_value(a(1), ieee_negative_inf)
    if (maxloc(a, 1) /= 400 .or. maxval(a) /= a(400)) error stop 9
    a([130, 256, 690]) = 3
    if (maxloc(a, 1) /= 130 .or. maxloc(a, 1, back=.true.) /= 690) error stop 10
    if (findloc(a, 3, 1) /= 130 .or. findloc(a, 3, 1, back=.true.) /= 690) error stop 11
    if (findloc(a, 4, 1) /= 0 .or. minloc(a, 1, ieee_is_finite(a)) /= 130) error stop 12
    if (any(maxloc(reshape(a, [n / 2, 2]), back=.true.) /= [340, 2])) error stop 13
  end subroutine
end program

! Reductions try ordinary elements first. These are the others, and masks and DIM= of run time.
program unusual_reductions
  use ieee_arithmetic, only: ieee_value, ieee_quiet_nan, ieee_positive_inf
  implicit none
  real(8), allocatable :: x(:), a(:,:,:), m(:,:)
  integer, allocatable :: k(:)
  real(8) :: nan, inf
  integer :: n, i, d, results(3)
  nan = ieee_value(nan, ieee_quiet_nan)
  inf = ieee_value(inf, ieee_positive_inf)
  do n = 5, 305, 150
    x = [(nan, i = 1, n)]
    if (maxloc(x, 1) /= 1 .or. minloc(x, 1, back=.true.) /= n .or. norm2(x) == norm2(x)) error stop 1
    x(3:4) = -inf
    if (maxloc(x, 1) /= 3 .or. maxloc(x, 1, back=.true.) /= 4 .or. minloc(x, 1) /= 3) error stop 2
    x(n) = -huge(x)
    if (maxloc(x, 1) /= n .or. maxloc(x, 1, x > 0) /= 0) error stop 3
    if (sum(x, x == x .and. x > -inf) /= -huge(x) .or. product(x, x > 0) /= 1) error stop 4
    if (maxval(x, x > 0) /= -huge(x) .or. maxval(x, x /= x) == maxval(x, x /= x)) error stop 5
    k = [(-huge(i), i = 1, n)] - 1
    if (maxloc(k, 1) /= 1 .or. maxloc(k, 1, back=.true.) /= n) error stop 6
    k(2:n - 1:2) = 7
    if (findloc(k, 7, 1) /= 2 .or. findloc(k, 7, 1, back=.true.) /= n - 1 - mod(n - 1, 2)) error stop 7
    if (findloc(k, 8, 1, back=.true.) /= 0 .or. iall(k, k > 0) /= 7) error stop 8
    k(1) = 0
    if (sum(14/k, k >= 7) /= 2*count(k == 7)) error stop 9
    do i = -1000, 1000, 125
      x = 0
      x(2:3) = scale([3d0, 4d0], i)
      if (norm2(x) /= scale(5d0, i) .or. norm2(0*x) /= 0) error stop 10
      m = spread(x, 1, 9)
      m(2,:) = 0
      m(3, :3) = [0, 6, 8]
      if (any(norm2(m(:4,:), 2) /= [scale(5d0, i), 0d0, 10d0, scale(5d0, i)])) error stop 11
    end do
  end do
  m = reshape([1, 2, 2, 1, 2, 1], [2, 3])
  if (any(findloc(m, 2, back=.true.) /= [1, 3]) .or. any(findloc(m, 1, 2, back=.true.) /= [1, 3])) error stop 12
  a = reshape([(mod(7*i*i, 101), i = 1, 9*10*11)], [9, 10, 11])
  a(2, :, 2) = nan
  do d = 1, 3
    results(d) = sum(minloc(a, d)**2) + nint(sum(sum(a, d, a > 9)**2))
  end do
  if (results(1) /= sum(minloc(a, 1)**2) + nint(sum(sum(a, 1, a > 9)**2))) error stop 13
  if (results(2) /= sum(minloc(a, 2)**2) + nint(sum(sum(a, 2, a > 9)**2))) error stop 14
  if (results(3) /= sum(minloc(a, 3)**2) + nint(sum(sum(a, 3, a > 9)**2))) error stop 15
  m = reshape([((merge(1, 0, d >= 2*i), i = 1, 20), d = 1, 70)], [20, 70])
  if (any(findloc(m, 1, 2) /= [(2*i, i = 1, 20)]) .or. .not. all(any(m == 1, 2))) error stop 16
  if (count(all(m(:,:33) == 0, 2)) /= 4 .or. count(any(transpose(m(:,:33)) == 1, 1)) /= 16) error stop 17
  if (any(findloc(m, 0, 1) /= [(merge(d/2 + 1, 0, d < 40), d = 1, 70)])) error stop 18
end program

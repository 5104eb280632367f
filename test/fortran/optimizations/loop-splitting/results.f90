! flags: -fenable=loop-splitting,vector-mathematics -Minfo=loop-splitting
! processor: x86_64
program results
  implicit none
  integer, parameter :: sizes(6) = [0, 1, 255, 256, 257, 1500]
  real :: roots(1500), x(0:1500)
  integer :: bins(0:15), round, i
  roots = [(mod(5*i, 13), i = 1, 1500)]
  roots(500:1100) = 0
  roots(700) = 9
  do round = 1, size(sizes)
    call recurrence(sizes(round), roots**2)
    call histogram(sizes(round), exp(roots + 0.5))
  end do
contains
  subroutine recurrence(n, squares)
    integer :: n, i
    real :: squares(1500), root
    x = 1
    root = -1
    do i = n, 1, -1  ! remark: loop-splitting:
      root = sqrt(squares(i))
      x(i - 1) = x(i) + sqrt(4*root**2)/x(i - 1)
    end do
    if (i /= 0 .or. root /= merge(roots(1), -1.0, n > 0)) error stop 1
    if (any(x(:n - 1) /= x(1:n) + 2*roots(:n))) error stop 2
  end subroutine

  subroutine histogram(n, powers)
    integer :: n, i, k, skipped, last
    real :: powers(1500), total
    bins = 0
    total = 0
    last = 0
    do i = 1, n  ! remark: loop-splitting:
      if (powers(i) < 2) cycle
      k = log(powers(i))
      bins(k) = bins(k) + 1
      total = total + k
      last = i
    end do
    if (any(bins /= [0, (count(roots(:n) == k), k = 1, 15)])) error stop 3
    if (total /= sum(roots(:n)) .or. last /= findloc(roots(:n) > 0, .true., 1, back=.true.)) error stop 4
    if (i /= n + 1) error stop 5
    skipped = 0
    do i = 1, n  ! remark: loop-splitting:
      if (powers(i) < 2) then
        skipped = skipped + 1
      else
        k = log(powers(i))
        bins(k) = bins(k) - 1
      end if
    end do
    if (any(bins /= 0) .or. skipped /= count(roots(:n) == 0)) error stop 6
  end subroutine
end program

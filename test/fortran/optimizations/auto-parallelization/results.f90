! flags: -Mconcur=noaltcode,assoc -fopenmp -Minfo=auto-parallelization
! env: OMP_NUM_THREADS=3
module own
  integer :: mine(70)
  !$omp threadprivate(mine)
end module

program results
  use own
  implicit none
  integer :: n, k
  do n = 0, 5
    call check(n)
  end do
  call check(131)
  do k = 1, 70  ! no-remark: auto-parallelization:
    mine(k) = k*k
  end do
  if (mine(70) /= 4900) error stop 1
contains
  subroutine check(n)
    integer :: n, i, j, total, most, bits
    real(8) :: a(n, n), t, sum_of_reals
    logical :: is_any_negative
    a = 0
    do j = n, 1, -1  ! remark: auto-parallelization:
      t = j
      do i = 1, j
        a(i, j) = t
        t = t + 1
      end do
    end do
    block
      real(8) :: b(n, n)
      b = a  ! remark: auto-parallelization:
      a(:, 2:) = a(:, 2:) + a(:, :n - 1)
      a(:, 2:) = a(:, 2:) - b(:, :n - 1)
    end block
    total = 7
    most = -3
    bits = 5
    sum_of_reals = 1
    is_any_negative = .false.
    do j = 1, n  ! remark: auto-parallelization:
      total = total + int(a(j, j))
      most = max(most, int(a(1, j)))
      bits = ieor(bits, 8*merge(1, 0, j == n))
      sum_of_reals = sum_of_reals + a(1, j)
      is_any_negative = is_any_negative .or. a(1, j) < 0
    end do
    if (total /= 7 + n*n .or. sum_of_reals /= 1 + n*(n + 1)/2 .or. is_any_negative) error stop 2
    if (most /= merge(n, -3, n > 0) .or. bits /= merge(13, 5, n > 0)) error stop 3
  end subroutine
end program

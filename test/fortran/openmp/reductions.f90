! flags: -fopenmp
! env: OMP_NUM_THREADS=4
module intervals
  implicit none
  type interval
    integer :: low = huge(1), high = -huge(1)
  end type
  !$omp declare reduction(hull : interval : widen(omp_out, omp_in))
  !$omp declare reduction(.gcd. : integer : omp_out = gcd(omp_out, omp_in)) initializer(omp_priv = omp_orig)
contains
  subroutine widen(a, b)
    type(interval) :: a, b
    a = interval(min(a%low, b%low), max(a%high, b%high))
  end subroutine

  recursive integer function gcd(a, b) result(divisor)
    integer, intent(in) :: a, b
    divisor = a
    if (b /= 0) divisor = gcd(b, mod(a, b))
  end function
end module

program reductions
  use intervals
  implicit none
  integer :: i, total, most, divisor
  integer, allocatable :: counts(:)
  real(8) :: factorial, least
  complex :: z
  logical :: every, some, odd, even
  type(interval) :: ranges(2)

  total = 100; most = -50; factorial = 1; least = 9; z = 0; divisor = 600
  every = .true.; some = .false.; odd = .false.; even = .true.
  allocate (counts(0:2), source=0)
  !$omp parallel do reduction(+:total, counts) reduction(-:z) reduction(*:factorial) reduction(max:most) &
  !$omp& reduction(min:least) reduction(.and.:every) reduction(.or.:some) reduction(.neqv.:odd) &
  !$omp& reduction(.eqv.:even) reduction(hull:ranges) reduction(.gcd.:divisor)
  do i = 1, 9
    total = total + i
    counts(mod(i, 3)) = counts(mod(i, 3)) + i
    z = z - cmplx(0, i)
    factorial = factorial*i
    most = max(most, -i)
    least = min(least, i + 0.5d0)
    every = every .and. i < 9
    some = some .or. i == 4
    odd = odd .neqv. .true.
    even = even .eqv. .false.
    call widen(ranges(1 + mod(i, 2)), interval(i, i))
    divisor = gcd(divisor, 45*i)
  end do
  if (total /= 145 .or. any(counts /= [18, 12, 15]) .or. z /= (0, -45) .or. factorial /= 362880) error stop 1
  if (most /= -1 .or. least /= 1.5 .or. every .or. .not. some .or. .not. odd .or. even) error stop 2
  if (any(ranges%low /= [2, 1]) .or. any(ranges%high /= [8, 9]) .or. divisor /= 15) error stop 3

  total = -1; most = 0; divisor = 0
  !$omp parallel reduction(iand:total) reduction(ior:most) reduction(ieor:divisor)
  total = iand(total, 6)
  most = ior(most, 5)
  divisor = ieor(divisor, 3)
  !$omp end parallel
  if (total /= 6 .or. most /= 5 .or. divisor /= 0) error stop 4
end program

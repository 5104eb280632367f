! flags: -fopenmp
! env: OMP_NUM_THREADS=3
! Every form of ATOMIC, on every size, from several threads.
module counters
  implicit none
  integer, parameter :: n = 600
  type tally
    integer(2) :: bins(0:3) = 0
    real, pointer :: weight => null()
  end type
  integer :: calls = 0
contains
  integer function counted(i)
    integer, intent(in) :: i
    !$omp atomic
    calls = calls + 1
    counted = i
  end function

  ! ir-function: instructions
  ! ir: atomicrmw add .* i32 .* seq_cst, align 4
  ! ir: atomicrmw sub .* i64 .* monotonic, align 8
  ! ir: atomicrmw fadd .* double .* acq_rel, align 8
  ! ir: atomicrmw max .* i32
  ! ir: atomicrmw xor .* i32
  ! ir: atomicrmw xchg .* i32
  ! ir: store atomic i32 .* release, align 4
  ! ir: load atomic i64, .* acquire, align 8
  ! ir-count: 1 cmpxchg
  ! ir-not: _jf_omp_atomic
  subroutine instructions(i, k, x, old, seen)
    integer :: i, old
    integer(8) :: k
    real(8) :: x, seen
    !$omp atomic write release
    i = 3
    !$omp atomic
    i = 2 + i
    !$omp atomic relaxed
    k = k - i
    !$omp atomic acq_rel
    x = x + 0.5d0*k
    !$omp atomic
    i = max(9, i)
    !$omp atomic
    i = ieor(i, 3)
    !$omp atomic capture
    old = i
    i = -1
    !$omp end atomic
    !$omp atomic
    x = x*3
    !$omp atomic read acquire
    seen = x
  end subroutine
end module

program atomic_forms
  use counters
  implicit none
  type(tally) :: t
  real, target :: weight = 0
  integer(1) :: byte = 0
  integer :: i, ticket = 0, mine, taken(n) = 0, least = huge(1), ones = 0, zeros = -1, mixed = 0, flip = 1, last = 0
  integer(8) :: swapped = 0, k = 7
  real(8) :: total = 0, now, x = 1, top = -1, totals(n) = 0
  complex :: narrow = 0
  complex(8) :: wide = 0, copy
  logical :: parity = .false., every = .true., was
  logical(1) :: some = .false.

  t%weight => weight
  !$omp parallel do private(mine, now) reduction(+:swapped)
  do i = 1, n
    !$omp atomic
    t%bins(mod(i, 4)) = t%bins(mod(i, 4)) + 1_2
    !$omp atomic
    t%weight = t%weight - 0.25*counted(1)
    !$omp atomic
    byte = max(byte, int(mod(i, 100), 1))
    !$omp atomic capture
    ticket = ticket + 1
    mine = ticket
    !$omp end atomic
    taken(mine) = taken(mine) + 1
    !$omp atomic capture
    total = total + 1
    now = total
    !$omp end atomic
    totals(nint(now)) = now
    !$omp atomic
    least = min(least, i + 5, 1000)
    !$omp atomic
    ones = ior(ones, 2**mod(i, 8))
    !$omp atomic
    zeros = iand(not(2**mod(i, 4)), zeros)
    !$omp atomic
    mixed = mixed + 1.5
    !$omp atomic
    flip = 3 - flip
    !$omp atomic
    top = max(top, real(i, 8))
    !$omp atomic
    narrow = narrow + (1, -1)
    !$omp atomic
    wide = wide + (1, 2)
    !$omp atomic
    parity = parity .neqv. i <= 7
    !$omp atomic
    every = every .and. i /= 17
    !$omp atomic
    some = some .or. i == 17
    !$omp atomic capture
    mine = last
    last = i
    !$omp end atomic
    swapped = swapped + mine
  end do
  if (any(t%bins /= n/4) .or. weight /= -n/4 .or. calls /= n .or. byte /= 99) error stop 1
  if (any(taken /= 1) .or. any(totals /= [(i, i = 1, n)])) error stop 2
  if (least /= 6 .or. ones /= 255 .or. zeros /= -16 .or. mixed /= n .or. flip /= 1 .or. top /= n) error stop 3
  if (narrow /= cmplx(n, -n) .or. wide /= cmplx(n, 2*n)) error stop 4
  if (.not. parity .or. every .or. .not. some) error stop 5
  if (swapped + last /= n*(n + 1)/2) error stop 6

  !$omp atomic write
  wide = (3, 4)
  !$omp atomic read
  copy = wide
  !$omp atomic capture
  was = parity
  parity = .false.
  !$omp end atomic
  !$omp atomic read
  now = ticket
  if (copy /= (3, 4) .or. .not. was .or. parity .or. now /= n) error stop 7

  call instructions(i, k, x, mine, now)
  if (i /= -1 .or. k /= 2 .or. x /= 6 .or. mine /= 10 .or. now /= 6) error stop 8
end program

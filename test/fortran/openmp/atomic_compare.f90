! flags: -fopenmp
program atomic_compare
  implicit none
  !$omp requires atomic_default_mem_order(acq_rel)
  integer :: x, seen, i, winners, counter, expected
  real(8) :: most, least
  logical :: succeeded, flag

  x = 0
  winners = 0
  counter = 0
  most = -1
  least = 1000
  !$omp parallel do num_threads(3) private(seen, succeeded, expected) reduction(+: winners)
  do i = 1, 300
    !$omp atomic compare capture
    seen = x
    if (x == 0) x = i
    !$omp end atomic
    if (seen == 0) winners = winners + 1
    !$omp atomic compare relaxed
    if (most < i) most = i
    !$omp atomic compare seq_cst fail(acquire)
    if (least > i) then
      least = i
    end if
    expected = 0
    succeeded = .false.
    do while (.not. succeeded)
      !$omp atomic compare capture weak
      succeeded = counter == expected
      if (succeeded) then
        counter = expected + 1
      else
        expected = counter
      end if
      !$omp end atomic
    end do
  end do
  if (winners /= 1 .or. most /= 300 .or. least /= 1 .or. counter /= 300) error stop 1

  x = 5
  seen = -1
  do i = 1, 2
    !$omp atomic compare capture
    if (x == 5) then
      x = 6
    else
      seen = x
    end if
    !$omp end atomic
    if (x /= 6 .or. seen /= merge(-1, 6, i == 1)) error stop 2
  end do
  !$omp atomic update compare capture
  if (x < 9) x = 9
  seen = x
  !$omp end atomic
  flag = .false.
  !$omp atomic compare
  if (flag .eqv. .false.) flag = .true.
  !$omp flush acq_rel
  if (seen /= 9 .or. .not. flag) error stop 3
end program

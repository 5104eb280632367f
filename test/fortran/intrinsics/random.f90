program random
  implicit none
  integer, allocatable :: seed(:), state(:)
  integer :: n
  real :: many(10000), first, again
  real(8) :: grid(4, 3), one
  real(selected_real_kind(30)) :: wide(1000)

  call random_number(many)
  if (any(many < 0 .or. many >= 1) .or. abs(sum(many) / size(many) - 0.5) > 0.02) error stop 1
  call random_number(wide)
  if (any(wide < 0 .or. wide >= 1) .or. all(wide == real(wide, 8))) error stop 2
  grid = -1
  call random_number(grid(::2, 2:))
  if (count(grid >= 0) /= 4 .or. any(grid(::2, 2:) < 0)) error stop 3

  call random_seed(size=n)
  allocate (seed(n), state(n))
  seed = 0
  call random_seed(put=seed)
  call random_seed(get=state)
  if (any(state /= seed)) error stop 4
  call random_number(first)
  call random_seed(get=state)
  call random_number(one)
  call random_seed(put=state)
  call random_number(grid(1, 1))
  if (one /= grid(1, 1)) error stop 5
  seed(n) = 1
  call random_seed(put=seed)
  call random_number(again)
  if (first == again) error stop 6

  call random_init(.true., .false.)
  call random_number(first)
  call random_init(.true., .false.)
  call random_number(again)
  if (first /= again) error stop 7
  call random_seed()
  call random_seed(get=seed)
  call random_init(.false., .true.)
  call random_seed(get=state)
  if (all(seed == state)) error stop 8
end program

! flags: -fopenmp
! sources: support/variants.f90
program variants
  use variant_library
  use omp_lib
  implicit none
  integer :: seen(2), threads(6), i, choice
  character(5) :: text

  if (place(1) /= 1) error stop 1
  !$omp parallel num_threads(2)
  if (place(place(1)) /= 21) error stop 2
  !$omp do
  do i = 1, 2
    seen(i) = place(i)
  end do
  !$omp end parallel
  if (any(seen /= [21, 22])) error stop 3

  do i = 1, 2
    !$omp dispatch novariants(i == 2)
    seen(i) = place(place(i))
    !$omp dispatch nocontext(i == 1)
    choice = place(i)
    if (choice /= merge(1, 32, i == 1)) error stop 4
  end do
  if (any(seen /= [31, 2])) error stop 5

  call report(text)
  if (text /= 'slow') error stop 6
  quickly = .true.
  call report(text)
  if (text /= 'quick') error stop 7
  call report(text(:4))
  if (text /= 'slowk') error stop 8

  do choice = 1, 3
    !$omp metadirective when(device={arch("nvptx")}: teams loop) &
    !$omp& when(user={condition(score(1): choice >= 2)}: parallel do num_threads(2)) &
    !$omp& when(user={condition(score(5): choice == 3)}: parallel do num_threads(3)) otherwise(nothing)
    each: do i = 1, 6
      threads(i) = omp_get_num_threads()
      if (i > 1) go to 10
      cycle each
10    continue
    end do each
    if (any(threads /= choice)) error stop 9
  end do

  choice = 0
  !$omp begin metadirective when(implementation={vendor(nvidia)}: target) default(parallel num_threads(2) reduction(+: choice))
  choice = 1
  !$omp metadirective when(construct={parallel}: barrier)
  !$omp end metadirective
  if (choice /= 2) error stop 10

  ! The requirement comes through two modules.
  !$omp begin metadirective when(implementation={requires(unified_shared_memory)}: nothing) &
  !$omp& when(implementation={requires(unified_address)}: parallel num_threads(3) reduction(+: choice))
  choice = 1
  !$omp end metadirective
  if (choice /= 5) error stop 11
end program

! flags: -fopenmp
program random_streams
  use omp_lib
  implicit none
  real(8) :: first(0:2), again(0:2), x, y
  integer :: before(8), after(8), me, turn

  ! The serial part seeds the team, and a thread's number picks its stream.
  call put(1)
  call draw_in_turn(first, [0, 1, 2])
  call put(1)
  call draw_in_turn(again, [2, 1, 0])
  if (any(first /= again) .or. first(0) == first(1) .or. first(1) == first(2)) error stop 1

  !$omp parallel num_threads(3) private(before, after, me)
  me = omp_get_thread_num()
  call random_seed(get=before)
  !$omp barrier
  if (me == 1) call put(2)
  if (me == 1) call random_init(repeatable=.false., image_distinct=.true.)
  !$omp barrier
  call random_seed(get=after)
  if (all(before == after) .neqv. me /= 1) error stop 2
  call put(10 + me)
  !$omp end parallel

  ! A seed that a thread has put outlasts the serial part's.
  call put(12)
  call random_number(x)
  call put(3)
  !$omp parallel num_threads(3)
  if (omp_get_thread_num() == 2) call random_number(y)
  !$omp end parallel
  if (x /= y) error stop 3
contains
  subroutine put(seed)
    integer, intent(in) :: seed
    call random_seed(put=spread(seed, 1, 8))
  end subroutine

  subroutine draw_in_turn(drawn, order)
    real(8), intent(out) :: drawn(0:)
    integer, intent(in) :: order(3)
    !$omp parallel num_threads(3) private(turn)
    do turn = 1, 3
      if (order(turn) == omp_get_thread_num()) call random_number(drawn(order(turn)))
      !$omp barrier
    end do
    !$omp end parallel
  end subroutine
end program

! flags: -fopenmp
! sources: support/team.c
! env: OMP_NUM_THREADS=3 OMP_CANCELLATION=true
! native: valgrind runs one thread at a time, and this waits by spinning
module search
  implicit none
  integer :: total = 0
contains
  subroutine work() bind(c)
    integer :: round, i
    do round = 1, 50
      !$omp do
      do i = 1, 3
        !$omp cancel do if(i == 2)
        do
          !$omp cancellation point do
        end do
      end do
      !$omp do reduction(+:total)
      do i = 1, 10
        !$omp cancel do if(i > 10)
        total = total + i
      end do
    end do
  end subroutine
end module

program cancellation_in_c_team
  use search
  implicit none
  interface
    subroutine run_in_team(action) bind(c)
      import work
      procedure(work) :: action
    end subroutine
  end interface
  call run_in_team(work)
  if (total /= 50*55) error stop 1
end program

! flags: -fopenmp
subroutine misuse(a, n)
  real :: a(*), x, y
  logical :: yes
  integer, save :: mine
  !$omp threadprivate(mine)
  !$omp threadprivate(n)                    ! error: cannot be THREADPRIVATE
  !$omp parallel schedule(static)           ! error: cannot have a SCHEDULE clause
  return                                    ! error: branches out of an !$OMP PARALLEL
  !$omp end parallel
  !$omp parallel default(none) default(shared) ! error: only one DEFAULT
  x = 1                                     ! error: because of DEFAULT(NONE)
  !$omp end parallel
  !$omp parallel proc_bind(near)            ! error: takes one of MASTER
  !$omp cancel do                           ! error: directly inside the one construct
  !$omp section                             ! error: directly inside SECTIONS
  !$omp end parallel
  !$omp parallel private(a)                 ! error: of assumed size
  !$omp end parallel
  !$omp parallel private(x) shared(x)       ! error: in two data-sharing clauses
  !$omp end parallel
  !$omp parallel private(a(1))              ! error: only a whole variable
  !$omp end parallel
  !$omp parallel shared(/lost/)             ! error: no COMMON block /lost/
  !$omp end parallel
  !$omp parallel copyin(y)                  ! error: is not THREADPRIVATE
  !$omp end parallel
  !$omp parallel reduction(+:yes)           ! error: no reduction operator(+)
  !$omp end parallel
  !$omp do collapse(2)                      ! error: needs 2 perfectly nested
  do i = 1, n
  end do
  !$omp critical
  go to 10                                  ! error: branches out of an !$OMP CRITICAL
  !$omp end critical
  !$omp atomic
  x = y + 1                                 ! error: not a statement that ATOMIC can make
  !$omp scope                               ! error: not implemented
  !$omp end scope
10 continue
end subroutine

pure subroutine clean
  !$omp barrier                             ! error: a pure procedure can hold no OpenMP
end subroutine

subroutine ranks
  type pair
    integer :: both(2)
  end type
  !$omp declare reduction(a : integer : omp_out = [omp_in])       ! error: must be a scalar
  !$omp declare reduction(b : pair : omp_out%both = [1, 2, 3])    ! error: (3)
end subroutine

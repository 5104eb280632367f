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
  !$omp parallel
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
  !$omp parallel reduction(x)               ! error: takes its operation before a colon
  !$omp end parallel
  !$omp parallel num_threads(0)             ! error: takes a positive integer
  !$omp end parallel
  !$omp parallel if(task: yes)              ! error: only the name of a part of this directive
  !$omp end parallel
  !$omp parallel if(yes) if(parallel: yes)  ! error: only one IF
  !$omp end parallel
  !$omp target map(to, from: x)             ! error: cannot have both TO and FROM
  !$omp end target
  !$omp critical
  go to 10                                  ! error: branches out of an !$OMP CRITICAL
  !$omp end critical
  !$omp critical (one) hint(n)              ! error: takes a constant
  !$omp critical (one)                      ! error: would wait for ever
  !$omp end critical (one)
  !$omp end critical (one)
  !$omp atomic
  x = y + 1                                 ! error: not a statement that ATOMIC can make
  !$omp atomic compare
  if (y > 0) x = y                          ! error: not a statement that ATOMIC can make
  !$omp declare target                      ! error: must be in a specification part
10 continue
end subroutine

pure subroutine clean
  !$omp barrier                             ! error: a pure procedure cannot hold !$OMP BARRIER
  !$omp error at(execution)                 ! error: a procedure that is not pure
end subroutine

subroutine declarations(dummy)
  type pair
    integer :: both(2)
  end type
  type(pair) :: p
  integer :: local
  interface
    subroutine other(a, b)
    end subroutine
  end interface
  !$omp declare reduction(a : integer : omp_out = [omp_in])       ! error: must be a scalar
  !$omp declare reduction(b : pair : omp_out%both = [1, 2, 3])    ! error: (3)
  !$omp declare reduction(a : integer : omp_out = omp_in)         ! error: is already declared
  !$omp declare simd uniform(local)                               ! error: takes dummy arguments
  !$omp declare variant(other) match(construct={parallel})        ! error: cannot be a variant of
  !$omp allocate(dummy)                                           ! error: a local variable of this scope
  !$omp allocate(local) align(3)                                  ! error: a constant power of two
  !$omp target map(mapper(lost), to: p)                           ! error: no mapper 'lost'
  !$omp end target
  !$omp metadirective when(device={colour(red)}: barrier)         ! error: is no trait of the set DEVICE
  !$omp error message('stop here')                                ! error: !$OMP ERROR: stop here
  !$omp error severity(warning) message('mind')                   ! warning: !$OMP ERROR warns: mind
end subroutine

subroutine sharing(given, whole)
  integer, intent(in) :: given
  real :: whole(*), x, y, part(30)
  real, allocatable :: v(:), w(:)
  integer :: listed
  integer(2) :: narrow
  namelist /group/ listed
  !$omp parallel private(listed)            ! error: in a namelist group
  !$omp end parallel
  !$omp parallel reduction(+:given)         ! error: INTENT(IN)
  !$omp end parallel
  associate (alias => x)
    !$omp parallel private(alias)           ! error: an associate name
    !$omp end parallel
  end associate
  !$omp parallel private(x)
  !$omp do reduction(+:x)                   ! error: is private in the enclosing PARALLEL
  do i = 1, 2
  end do
  !$omp single copyprivate(y)               ! error: must be private or THREADPRIVATE around
  !$omp end single
  !$omp end parallel
  !$omp do firstprivate(i)
  do i = 1, 2                               ! error: cannot be in FIRSTPRIVATE
  end do
  !$omp do linear(x)                        ! error: takes scalar integer variables
  do i = 1, 2
  end do
  !$omp target defaultmap(none: scalar)
  x = 1                                     ! error: because of DEFAULTMAP(NONE)
  !$omp end target
  !$omp target defaultmap(to: scalar) defaultmap(from) ! error: takes each category once
  !$omp end target
  !$omp target enter data map(to: whole)    ! error: only sections of an assumed-size array
  !$omp target data map(part(1:10))
  !$omp target map(part(8:27))              ! error: does not lie in that part
  !$omp end target
  !$omp end target data
  !$omp target uses_allocators(given + 1)   ! error: predefined allocators and whole variables
  !$omp end target
  !$omp task detach(narrow)                 ! error: the kind that omp_lib has
  !$omp end task
  !$omp task depend(in: omp_all_memory)     ! error: only with OUT or INOUT
  !$omp end task
  !$omp task depend(in: x + 1)              ! error: takes variables, array elements or sections
  !$omp end task
  !$omp parallel allocate(x)                ! error: private in this directive
  !$omp end parallel
  !$omp allocators allocate(w)              ! error: an object of the ALLOCATE statement
  allocate (v(2))
  !$omp allocate(v)                         ! error: directly before an ALLOCATE statement
  x = 1
  !$omp dispatch                            ! error: directly before a CALL
  x = 1
end subroutine

subroutine loops(a, n)
  real :: a(n, n), x
  !$omp do collapse(2)                      ! error: needs 2 nested DO loops
  do i = 1, n
  end do
  !$omp do collapse(n)                      ! error: constant
  do i = 1, n
  end do
  !$omp do collapse(2)
  outer: do i = 1, n
    do j = 1, n
      if (j > i) cycle outer                ! error: branches out of an !$OMP DO
      if (j == i) exit                      ! error: branches out of an !$OMP DO
    end do
  end do outer
  !$omp tile sizes(2, 2)                    ! error: no statement may stand between
  do i = 1, n
    x = 0
    do j = 1, n
    end do
  end do
  !$omp do ordered(2)                       ! error: cannot depend on an outer index
  do i = 1, n
    do j = 1, i
    end do
  end do
  !$omp unroll full                         ! error: needs a loop with constant limits
  do i = 1, n
  end do
  !$omp do                                  ! error: needs 1 nested DO loops
  !$omp unroll full
  do i = 1, 4
  end do
  !$omp simd reduction(inscan, +: x)        ! error: needs one SCAN directly in its loop
  do i = 1, n
  end do
  !$omp do ordered
  do i = 1, n
    !$omp ordered
    !$omp end ordered
    !$omp ordered                           ! error: only one ORDERED construct
    !$omp end ordered
  end do
  !$omp do
  do i = 1, n
    !$omp ordered                           ! error: an ORDERED clause without a number
    !$omp end ordered
    !$omp ordered doacross(source:)         ! error: inside a loop with ORDERED(n)
  end do
  !$omp do ordered(1)                       ! error: has no ORDERED DOACROSS(SOURCE:)
  do i = 1, n
    !$omp ordered doacross(sink: i - 1, i)  ! error: a value for each ordered loop
  end do
  !$omp do ordered(1) collapse(2)           ! error: no fewer loops than COLLAPSE
  do i = 1, n
    do j = 1, n
    end do
  end do
  !$omp do schedule(runtime, 2)             ! error: no chunk size with RUNTIME
  do i = 1, n
  end do
  !$omp simd safelen(2) simdlen(4)          ! error: no more than SAFELEN
  do i = 1, n
  end do
  !$omp loop                                ! error: or have a BIND clause
  do i = 1, n
  end do
  !$omp parallel loop bind(teams)           ! error: directly inside TEAMS
  do i = 1, n
  end do
  !$omp workshare
  call other                                ! error: can hold only assignments
  !$omp end workshare
end subroutine

subroutine devices(x)
  integer, save :: mine
  real :: local(2)
  !$omp threadprivate(mine)
  !$omp declare target (local)              ! error: must be saved, or belong to a module
  !$omp target map(mine)                    ! error: takes no THREADPRIVATE variable
  !$omp end target
  !$omp target map(x) firstprivate(x)       ! error: as it is in MAP too
  !$omp end target
  !$omp single private(x)                   ! error: as it is in COPYPRIVATE too
  !$omp end single copyprivate(x)
  !$omp target                              ! error: can hold nothing else
  x = 1
  !$omp teams distribute firstprivate(x) lastprivate(x) ! error: teams cannot wait for each other
  do i = 1, 2
  end do
  !$omp end target
  !$omp do order(concurrent)
  do i = 1, 2
    ! error: a loop with ORDER, can hold only
    !$omp task priority(-1)                 ! error: takes no negative number
    !$omp end task
  end do
end subroutine

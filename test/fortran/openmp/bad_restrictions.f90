! flags: -fopenmp
! One breach of each row of include-specs/directives/restrictions.spec.
subroutine clauses
  use omp_lib
  integer(omp_depend_kind) :: handle
  ! error: ATOMIC takes only one of READ, WRITE and UPDATE
  !$omp atomic read write
  x = y
  ! error: a directive takes only one memory order
  !$omp flush acquire release
  ! error: ATOMIC READ cannot have CAPTURE, COMPARE or RELEASE
  !$omp atomic read release
  x = y
  ! error: ATOMIC WRITE cannot have CAPTURE, COMPARE or ACQUIRE
  !$omp atomic write acquire
  x = y
  ! error: FAIL and WEAK need COMPARE
  !$omp atomic weak
  x = x + 1
  ! error: FLUSH cannot have both a list and a memory order
  !$omp flush (x) acquire
  ! error: COPYPRIVATE cannot go with NOWAIT
  !$omp single copyprivate(x) nowait
  !$omp end single
  ! error: ORDER cannot go with ORDERED
  !$omp do order(concurrent) ordered
  do i = 1, 2
  end do
  ! error: a NONMONOTONIC schedule cannot go with ORDERED
  !$omp do schedule(nonmonotonic: dynamic) ordered
  do i = 1, 2
  end do
  ! error: an INSCAN reduction cannot go with SCHEDULE or ORDERED
  !$omp do reduction(inscan, +: x) schedule(static)
  do i = 1, 2
    !$omp scan inclusive(x)
  end do
  ! error: a reduction with TASK cannot go with NOWAIT
  !$omp do reduction(task, +: x) nowait
  do i = 1, 2
  end do
  ! error: only DO and SIMD can have an INSCAN reduction
  !$omp parallel reduction(inscan, +: x)
  !$omp end parallel
  ! error: only PARALLEL and worksharing constructs can have a reduction with TASK
  !$omp simd reduction(task, +: x)
  do i = 1, 2
  end do
  ! error: only DO, SECTIONS and SIMD can have a CONDITIONAL LASTPRIVATE
  !$omp taskloop lastprivate(conditional: x)
  do i = 1, 2
  end do
  ! error: only DECLARE SIMD can have REF or UVAL
  !$omp simd linear(j: ref)
  do i = 1, 2
  end do
  ! error: TILE needs SIZES
  !$omp tile
  do i = 1, 2
  end do
  ! error: UNROLL cannot be both FULL and PARTIAL
  !$omp unroll full partial
  do i = 1, 2
  end do
  ! error: GRAINSIZE cannot go with NUM_TASKS
  !$omp taskloop grainsize(1) num_tasks(2)
  do i = 1, 2
  end do
  ! error: a TASKLOOP with a reduction cannot have NOGROUP
  !$omp taskloop reduction(+: x) nogroup
  do i = 1, 2
  end do
  ! error: DETACH cannot go with MERGEABLE
  !$omp task detach(handle) mergeable
  !$omp end task
  ! error: TASKWAIT with NOWAIT needs DEPEND
  !$omp taskwait nowait
  ! error: TASKWAIT cannot have a MUTEXINOUTSET dependence
  !$omp taskwait depend(mutexinoutset: x)
  ! error: DEPOBJ needs a depend object in parentheses
  !$omp depobj destroy
  ! error: DEPOBJ takes only one of DEPEND, DESTROY and UPDATE
  !$omp depobj(handle) destroy update(in)
  ! error: DEPOBJ needs DEPEND, DESTROY or UPDATE
  !$omp depobj(handle)
  ! error: a depend object cannot be given an iterator or another depend object
  !$omp depobj(handle) depend(depobj: handle)
  ! error: only TARGET EXIT DATA can have the map types RELEASE and DELETE
  !$omp target map(release: x)
  !$omp end target
  ! error: TARGET ENTER DATA cannot have the map types FROM, RELEASE and DELETE
  !$omp target enter data map(delete: x)
  ! error: TARGET EXIT DATA cannot have the map types TO and ALLOC
  !$omp target exit data map(to: x)
  ! error: this directive needs a MAP clause
  !$omp target enter data
  ! error: TARGET DATA needs MAP, USE_DEVICE_PTR or USE_DEVICE_ADDR
  !$omp target data
  !$omp end target data
  ! error: TARGET UPDATE needs TO or FROM
  !$omp target update
  ! error: DEFAULTMAP needs a behaviour, such as TOFROM
  !$omp target defaultmap(scalar)
  !$omp end target
  ! error: only TARGET can name an ANCESTOR device
  !$omp target update to(x) device(ancestor: 1)
  ! error: INTEROP needs INIT, USE or DESTROY
  !$omp interop
  ! error: INIT needs TARGET or TARGETSYNC
  !$omp interop init(handle)
  !$omp do ordered(1)
  do j = 1, 2
    ! error: ORDERED with DOACROSS cannot have THREADS or SIMD
    !$omp ordered doacross(source:) threads
  end do
  !$omp parallel
    ! error: a cancellation names only one construct
    !$omp cancel parallel do
  !$omp end parallel
  !$omp parallel
    ! error: a cancellation must name PARALLEL, DO, SECTIONS or TASKGROUP
    !$omp cancellation point
  !$omp end parallel
  !$omp simd reduction(inscan, +: x, y)
  do j = 1, 2
    ! error: SCAN cannot be both INCLUSIVE and EXCLUSIVE
    !$omp scan inclusive(x) exclusive(y)
  end do
  !$omp simd reduction(inscan, +: x)
  do j = 1, 2
    ! error: needs one SCAN
    ! error: SCAN needs INCLUSIVE or EXCLUSIVE
    !$omp scan
  end do
end subroutine

subroutine declarations
  real, save :: x, y
  external :: nesting
  ! error: INBRANCH cannot go with NOTINBRANCH
  !$omp declare simd inbranch notinbranch
  ! error: DECLARE TARGET with a list cannot have ENTER or LINK
  !$omp declare target (x) link(y)
  ! error: THREADPRIVATE needs a list in parentheses
  !$omp threadprivate
  ! error: this directive must say in parentheses what it declares
  !$omp declare reduction
  ! error: DECLARE VARIANT needs MATCH
  !$omp declare variant(nesting)
  ! error: REQUIRES needs a clause
  !$omp requires
end subroutine

subroutine nesting
  !$omp single
    ! error: all threads of a team must reach this directive, so it cannot be in a worksharing, task, CRITICAL, ORDERED or MASKED construct
    !$omp barrier
  !$omp end single
  !$omp task
    ! error: MASKED and MASTER cannot be in a worksharing or task construct
    !$omp masked
    !$omp end masked
  !$omp end task
  !$omp critical
    ! error: ORDERED cannot be in a CRITICAL, ORDERED, LOOP, SECTIONS, SINGLE or task construct
    !$omp ordered
    !$omp end ordered
  !$omp end critical
  !$omp parallel
    ! error: TEAMS must be directly in TARGET, or in no construct
    !$omp teams
    !$omp end teams
  !$omp end parallel
  !$omp parallel
    ! error: DISTRIBUTE must be directly in TEAMS
    !$omp distribute
    do i = 1, 2
    end do
  !$omp end parallel
  !$omp teams
    ! error: TEAMS can hold only DISTRIBUTE, PARALLEL, LOOP, SIMD and ATOMIC
    !$omp taskwait
  !$omp end teams
  !$omp simd
  do j = 1, 2
    ! error: SIMD can hold only ATOMIC, LOOP, SIMD, ORDERED and SCAN
    !$omp flush
  end do
  !$omp parallel loop
  do j = 1, 2
    ! error: LOOP, or a loop with ORDER, can hold only PARALLEL, LOOP, SIMD and ATOMIC
    !$omp taskyield
  end do
  !$omp workshare
    ! error: WORKSHARE can hold only PARALLEL, ATOMIC and CRITICAL constructs
    !$omp flush
  !$omp end workshare
end subroutine

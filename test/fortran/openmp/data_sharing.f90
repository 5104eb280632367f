! flags: -fopenmp
module per_thread
  implicit none
  type shape
    integer :: sides = 3
    integer, allocatable :: marks(:)
  end type
  type, extends(shape) :: solid
  end type
  integer, allocatable :: kept(:)
  !$omp threadprivate(kept)
end module

program data_sharing
  use omp_lib
  use per_thread
  implicit none
  integer :: good, first, second
  common /pair/ first, second
  !$omp threadprivate(/pair/)

  good = 0
  call every_kind(3, 'abc', solid(4, [1, 2]))
  if (good /= 4) error stop 1
  call thread_private
  call defaults
contains
  subroutine every_kind(n, text, given)
    integer :: n, work(-1:n)
    character(*) :: text
    class(shape) :: given
    class(shape), allocatable :: any_shape
    type(shape) :: plain
    character(:), allocatable :: word
    integer, allocatable :: held(:), never(:)
    integer, pointer :: p
    integer, target :: goal
    character(len(text)) :: copy

    work = 5
    copy = text
    word = 'long word'
    plain = shape(9, [7])
    any_shape = given
    allocate (held(2:4))
    p => goal
    !$omp parallel num_threads(4) proc_bind(close) firstprivate(work, copy, word, any_shape, p, given) &
    !$omp& private(plain, held, never) shared(good)
    if (any(work /= 5) .or. lbound(work, 1) /= -1 .or. copy /= 'abc' .or. len(word) /= 9) error stop 2
    if (plain%sides /= 3 .or. allocated(plain%marks) .or. allocated(never)) error stop 3
    if (lbound(held, 1) /= 2 .or. .not. associated(p, goal)) error stop 4
    if (.not. same_type_as(any_shape, given) .or. any(given%marks /= [1, 2])) error stop 5
    work = omp_get_thread_num()
    any_shape%marks = work
    word = repeat('x', work(0))
    allocate (never(10))
    !$omp barrier
    if (any(any_shape%marks /= omp_get_thread_num()) .or. len(word) /= work(1)) error stop 6
    !$omp atomic
    good = good + 1
    !$omp end parallel
    if (any(work /= 5) .or. word /= 'long word' .or. size(any_shape%marks) /= 2) error stop 7
  end subroutine

  subroutine thread_private
    integer :: mine
    real, allocatable :: list(:)
    kept = [1, 2, 3]
    first = 8
    !$omp parallel num_threads(3) copyin(kept, /pair/) private(mine, list)
    if (sum(kept) /= 6 .or. first /= 8) error stop 8
    second = omp_get_thread_num()
    !$omp single
    mine = 42
    list = [1.5, 2.5]
    !$omp end single copyprivate(mine, list)
    if (mine /= 42 .or. sum(list) /= 4) error stop 9
    deallocate (kept)
    !$omp end parallel
    !$omp parallel num_threads(3)
    if (second /= omp_get_thread_num()) error stop 10
    !$omp end parallel
  end subroutine

  subroutine defaults
    integer :: a, b, i, counts(0:1)
    a = 1
    b = 2
    counts = 0
    associate (alias => counts)
      !$omp parallel default(firstprivate) num_threads(2) if(a == 1)
      a = a + b
      do i = 1, 1000
        alias(omp_get_thread_num()) = alias(omp_get_thread_num()) + a
      end do
      !$omp end parallel
    end associate
    if (a /= 1 .or. any(counts /= 3000)) error stop 11
    !$omp parallel default(private) shared(b) if(.false.)
    a = 7
    b = omp_get_num_threads()
    !$omp end parallel
    !$omp parallel default(none) shared(counts) num_threads(2)
    !$omp do private(a)
    do i = 1, 2
      a = i
    end do
    !$omp parallel num_threads(2)
    counts(omp_get_ancestor_thread_num(1)) = omp_get_level()
    !$omp end parallel
    !$omp end parallel
    if (a /= 1 .or. b /= 1 .or. any(counts /= 2)) error stop 12
  end subroutine
end program

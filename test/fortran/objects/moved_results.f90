! Results and constructors give up what they own, unless something could tell.
module makers
  implicit none
  integer :: finalized = 0
  type :: vector
    integer, allocatable :: v(:)
  end type
  type, extends(vector) :: named
    character(:), allocatable :: name
  end type
  type, extends(vector) :: watched
  contains
    final :: look
  end type
  type :: pair
    type(vector) :: first
    class(vector), allocatable :: second
  end type
  type :: link
    integer :: n
    type(link), allocatable :: next
  end type
contains
  subroutine look(x)
    type(watched), intent(inout) :: x
    if (.not. allocated(x%v)) error stop 'a final subroutine found its object empty'
    finalized = finalized + 1
    x%v = -1
  end subroutine

  function ramp(n) result(r)
    integer, intent(in) :: n
    integer, allocatable :: r(:)
    integer :: i
    allocate(r(0:n - 1), source=[(i, i = 1, n)])
  end function

  function stars(n) result(r)
    integer, intent(in) :: n
    character(:), allocatable :: r
    r = repeat('*', n)
  end function

  type(vector) function plain(n)
    integer, intent(in) :: n
    plain = vector(ramp(n))
  end function

  function any_vector(which) result(r)
    integer, intent(in) :: which
    class(vector), allocatable :: r
    if (which == 1) allocate(r, source=named(v=[1], name='one'))
    if (which == 2) allocate(watched :: r)
    if (which == 2) r%v = [2, 2]
  end function

  type(pair) function with_watched()
    allocate(watched :: with_watched%second)
    with_watched%second%v = [3]
  end function
end module

program moved_results
  use makers
  implicit none
  call intrinsic_types
  call derived_types
  call overlaps
contains
  subroutine intrinsic_types
    integer, allocatable, target :: a(:), b(:)
    real, allocatable :: r(:)
    integer, pointer :: p(:)
    character(:), allocatable :: s
    character(4), allocatable :: four
    a = ramp(3)
    if (lbound(a, 1) /= 1 .or. any(a /= [1, 2, 3])) error stop 1
    deallocate(a)
    allocate(a(7:9), source=ramp(3))
    p => a
    a = 0
    a = ramp(3)
    if (lbound(a, 1) /= 7 .or. .not. associated(p, a) .or. p(9) /= 3) error stop 2
    deallocate(a)
    allocate(a, b, source=ramp(2))
    a(1) = 5
    if (any(b /= [1, 2])) error stop 3
    r = ramp(2)
    if (any(r /= [1.0, 2.0])) error stop 4
    associate (kept => ramp(4))
      a = kept
      b = kept
      a(1) = 5
      if (any(kept /= b) .or. b(1) /= 1) error stop 5
    end associate
    s = stars(2)
    four = stars(2)
    if (len(s) /= 2 .or. s /= '**' .or. four(3:4) /= '  ') error stop 6
  end subroutine

  subroutine derived_types
    class(vector), allocatable :: c, many(:)
    type(vector), allocatable :: v, vs(:)
    type(pair), allocatable :: p, ps(:)
    c = any_vector(1)
    select type (c)
    type is (named)
      if (c%name /= 'one') error stop 11
    class default
      error stop 12
    end select
    v = any_vector(1)
    if (any(v%v /= [1])) error stop 13
    c = any_vector(2)
    if (finalized /= 1 .or. any(c%v /= 2)) error stop 14
    deallocate(c)
    allocate(c, source=any_vector(2))
    if (finalized /= 3 .or. any(c%v /= 2)) error stop 15
    p = pair(plain(2), any_vector(2))
    if (finalized /= 4 .or. any(p%second%v /= 2) .or. any(p%first%v /= [1, 2])) error stop 16
    ps = [with_watched(), pair(any_vector(1), any_vector(1))]
    if (finalized /= 5 .or. any(ps(1)%second%v /= 3) .or. any(ps(2)%first%v /= 1)) error stop 17
    allocate(vs(2), source=plain(2))
    allocate(many(2), source=any_vector(1))
    vs(1)%v = 0
    many(1)%v = 0
    if (any(vs(2)%v /= [1, 2]) .or. any(many(2)%v /= 1)) error stop 18
    vs = plain(3)
    if (size(vs(1)%v) /= 3 .or. size(vs(2)%v) /= 3) error stop 19
  end subroutine

  subroutine overlaps
    type(pair) :: ps(2)
    type(named) :: ns(2)
    type(link), target :: head
    type(link), pointer :: inner
    integer :: i, j
    ns = [named(v=[1], name='a'), named(v=[2, 2], name='bb')]
    ps = [pair(plain(1), ns(1)), pair(plain(2), ns(2))]
    do i = 1, 2
      do j = 1, 2
        ns(i) = ns(j)
        ps(i) = ps(j)
      end do
    end do
    if (ns(1)%name /= 'bb' .or. ns(2)%name /= 'bb' .or. any(ns(1)%v /= 2)) error stop 21
    if (size(ps(1)%second%v) /= 2 .or. size(ps(2)%first%v) /= 2) error stop 22
    head = link(1, link(2, link(3, link(4))))
    head = head%next
    inner => head%next
    head = inner
    if (head%n /= 3 .or. head%next%n /= 4 .or. allocated(head%next%next)) error stop 23
    head%next = head
    if (head%next%n /= 3 .or. head%next%next%n /= 4) error stop 24
  end subroutine
end program

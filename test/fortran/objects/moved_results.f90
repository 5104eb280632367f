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

  elemental type(vector) function doubled(x)
    type(vector), intent(in) :: x
    doubled%v = [x%v, x%v]
  end function

  function sizes(xs) result(r)
    type(vector), intent(in) :: xs(:)
    character(size(xs)) :: r
    integer :: i
    do i = 1, size(xs)
      r(i:i) = achar(48 + size(xs(i)%v))
    end do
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
  call sections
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

  subroutine sections
    type(vector), allocatable :: a(:), grid(:, :)
    type(watched), allocatable :: w(:)
    type(pair) :: ps(2)
    integer :: i
    a = [(plain(i), i = 1, 6)]
    a(2:) = a(:5)
    if (sizes(a) /= '112345') error stop 31
    a(:5) = a(2:)
    a(:) = a(6:1:-1)
    if (sizes(a) /= '554321') error stop 32
    a = a(6:1:-1)
    a = a(:4)
    if (sizes(a) /= '1234') error stop 33
    a = a([2, 2, 1])
    a = doubled(a(3:1:-1))
    if (sizes(a) /= '244') error stop 34
    grid = reshape(a, [1, 3])
    grid = spread(grid(1, :), 1, 2)
    a(2:) = a(1)
    if (sizes(grid(2, :)) /= '244' .or. sizes(a) /= '222') error stop 35
    allocate(w(2))
    w(1)%v = [1]
    w(2)%v = [2]
    finalized = 0
    i = 2
    w(2) = w(i)
    w(1) = w(i)
    if (finalized /= 2 .or. any(w(1)%v /= 2) .or. any(w(2)%v /= 2)) error stop 36
    allocate(ps(2)%second, source=w(1))
    ps(2) = ps(i)
    ps(1) = ps(i)
    if (finalized /= 3 .or. any(ps(1)%second%v /= 2) .or. any(ps(2)%second%v /= 2)) error stop 37
  end subroutine
end program

module tables
  implicit none
  type row(n)
    integer, len :: n = 2
    integer :: cells(0:n - 1) = -1
    character(n + 1) :: title = 'abcdef'
  contains
    procedure :: reset
  end type
  type table(rows, columns)
    integer, len :: rows, columns
    type(row(columns)) :: lines(rows)
    type(row(2*columns)), allocatable :: footer
  end type
  type, extends(row) :: weighted(m)
    integer, len :: m
    real :: weights(n, m)
  end type
contains
  subroutine reset(self)
    class(row(*)), intent(out) :: self
  end subroutine

  function counted(n) result(r)
    integer, intent(in) :: n
    type(row(n)) :: r
    integer :: i
    r%cells = [(i, i = 1, r%n)]
  end function

  integer function calls()
    type(row(3)), save :: kept
    kept%cells(2) = kept%cells(2) + 1
    calls = kept%cells(2) + 1
  end function

  subroutine automatic(n)
    integer :: n
    type(table(2, n)) :: t, copy
    type(row(n)), allocatable :: later(:)
    n = 100
    if (t%columns /= 3 .or. size(t%lines(2)%cells) /= 3 .or. t%lines%n /= 3) stop 10
    allocate (later(2), t%footer)
    if (later%n /= 3 .or. size(t%footer%cells) /= 6) stop 11
    t%lines(1)%cells = 5
    copy = t
    t%lines(1)%cells = 6
    if (any(copy%lines(1)%cells /= 5) .or. copy%footer%n /= 6) stop 12
  end subroutine
end module

program length_parameters
  use tables
  implicit none
  call check
contains
  subroutine check
    type(row) :: short
    type(row(4)) :: long
    type(row(:)), allocatable :: deferred, molded
    type(weighted(2, 3)) :: w
    character(20) :: text
    integer :: n = 3
    if (short%title // '.' /= 'abc.' .or. any(long%cells /= -1)) stop 1
    if (lbound(long%cells, 1) /= 0 .or. any(shape(w%weights) /= [2, 3])) stop 2
    long%title = 'x'
    if (len(long%title) /= 5) stop 3
    long = counted(4)
    if (any(long%cells /= [1, 2, 3, 4])) stop 4
    allocate (row(5) :: deferred)
    allocate (molded, mold=deferred)
    if (molded%n /= 5 .or. size(molded%cells) /= 5) stop 5
    deferred = row(2)(7, 'constructed')
    write (text, '(2i2, a)') deferred
    if (text /= ' 7 7con' .or. deferred%n /= 2) stop 6
    call long%reset()
    if (size(long%cells) /= 4 .or. any(long%cells /= -1)) stop 7
    w = weighted(2, 3)(cells=[8, 9], weights=0.5)
    if (w%cells(1) /= 9 .or. sum(w%weights) /= 3 .or. w%title /= 'abc') stop 8
    if (calls() /= 1) stop 9
    if (calls() /= 2) stop 9
    call automatic(n)
  end subroutine
end program

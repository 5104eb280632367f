module keeper
  real, protected, target :: guarded
  type sized(n)
    integer, len :: n
    real :: a(n)
  end type
  type bound
  contains
    procedure, nopass :: sequence
  end type
contains
  subroutine sequence(a)
    real :: a(*)
  end subroutine
  subroutine three(x)
    type(sized(3)) :: x
  end subroutine
  subroutine deferred(s)
    character(:), allocatable :: s
  end subroutine
  subroutine five(s)
    character(5), pointer :: s
  end subroutine
  subroutine dense(p)
    real, pointer, contiguous :: p(:)
  end subroutine
  subroutine views(p)
    real, pointer, intent(in) :: p
  end subroutine
  subroutine anything(x)
    type(*) :: x
  end subroutine
end module

subroutine associations(shaped)
  use keeper
  real :: shaped(:), plain
  real, target :: grid(4, 4), line(5)
  real, pointer :: p, vector(:), matrix(:, :)
  type(sized(2)), target :: two
  type(sized(4)) :: four
  type(sized(4)), pointer :: to_four
  type(bound) :: object
  character(4), allocatable :: fixed
  character(4), pointer :: short
  character(:), allocatable :: free
  integer, allocatable :: status
  call sequence(shaped(2))   ! error: cannot take an element of 'shaped'
  call sequence(vector(2))   ! error: cannot take an element of 'vector'
  call sequence(line(2))
  call three(two)   ! error: the length parameter 'n' must be 3 here, not 2
  four = two   ! error: 'n' must be 4 here, not 2
  to_four => two   ! error: 'n' must be 4 here, not 2
  allocate (sized(1) :: to_four)   ! error: 'n' must be 4 here, not 1
  allocate (to_four, source=two)   ! error: 'n' must be 4 here, not 2
  call deferred(fixed)   ! error: its length must be deferred if and only if
  call five(short)   ! error: 'len' must be 5 here, not 4
  call dense(vector)   ! error: the CONTIGUOUS pointer 'p' needs an array that is sure to be contiguous
  call views(plain)   ! error: needs a pointer or a variable with the TARGET attribute
  call anything(object)   ! error: is TYPE(*), so it cannot take TYPE(bound)
  p => guarded   ! error: is PROTECTED, so it can only be a pointer's target in its module
  vector(1:4) => grid(1:2, 1:2)   ! error: sure to be contiguous
  vector(1:4) => matrix   ! error: sure to be contiguous
  vector(1:8) => grid(:, 2:3)
  matrix(1:2, 1:3) => line   ! error: need 6 elements, but the target has only 5
  allocate (character(3) :: fixed)   ! error: 'len' must be 4 here, not 3
  allocate (character(*) :: free)   ! error: can be '*' only for a dummy argument
  allocate (character(:) :: free)   ! error: a length cannot be ':'
  allocate (status, stat=status)   ! error: cannot name 'status'
  deallocate (free, errmsg=free)   ! error: cannot name 'free'
  deallocate (p, p)   ! error: already in this statement
  print *, short(3:5)   ! warning: does not lie within a string of length 4
  print *, [ ]   ! error: an empty array constructor needs a type
  print *, cmplx(plain)%re   ! error: a part can only be selected from a variable
  where (line > 0)
    call sequence(line)   ! error: not allowed in WHERE
  end where
  do concurrent (i = 1:2) default(none) shared(line)
    line(i) = plain   ! error: 'plain' needs a locality
  end do
  do concurrent (i = 1:2) reduce(+:short)   ! error: cannot be REDUCE
  end do
end subroutine

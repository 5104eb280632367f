! flags: -fcheck=everything
! exit: 2
! stdout: all copies are made
! stderr: copy%values is used before it is set
! What is only copied, described, masked out or skipped need not be set, and stays unset in its copy.
program partly_defined_copies
  implicit none
  type record
    integer :: count = 0
    real :: values(4)
    character(12) :: name
    logical(1) :: flag
    real, allocatable :: more(:)
  end type
  type(record) :: first, copy, many(3)
  class(record), allocatable :: any
  real :: a(6), b(6), grid(2, 3)
  real, allocatable :: grown(:)
  character(12) :: text, other
  logical :: set(6), found
  integer :: i, never

  first%values(1) = 1
  first%name(:2) = 'ab'
  allocate (first%more(2))
  copy = first
  many = copy
  any = many(2)
  copy = identity(any)
  a(1:5:2) = [1, 2, 3]
  set = [(mod(i, 2) == 1, i=1, 6)]
  b = a
  grid = reshape(b, [2, 3])
  grown = [a, 4.0]
  b = cshift(cshift(a, 1), -1)
  call expect(sum(a, mask=set) + maxval(b, set) + sum(pack(a, set)) + sum(merge(a, 0.0, set)), 21.0)
  where (set) b = 2*a
  where (set)
    b = b + a
  elsewhere
    b = 0
  end where
  forall (i=1:6, set(i)) b(i) = b(i) - a(i)
  call expect(sum(b) + sum(grid(1, :)) + grown(7), 22.0)
  call by_value(a(::1), never)
  call expect(real(size(a) + len(text) + kind(never) + size(first%more)), 24.0)
  text(:3) = 'ab' // char(0)
  other = text
  if (other(:index(other, char(0)) - 1) /= 'ab') error stop
  found = .false.
  if (found .and. never > 0) error stop
  if (.not. found .or. text == other) call optional_argument()
  open (10, status='scratch', form='unformatted')
  write (10) a, text, first%values
  print '(a)', 'all copies are made'
  print *, copy%values(2)
contains
  type(record) function identity(given)
    type(record), intent(in) :: given
    identity = given
  end function

  subroutine by_value(array, unused)
    real, value :: array(6)
    integer, value :: unused
    call expect(array(3), 2.0)
  end subroutine

  subroutine optional_argument(limit, back)
    integer, optional :: limit
    logical, optional :: back
    if (present(limit) .and. limit > 0) error stop
    if (max(1, 2, limit) + index('aba', 'a', back) /= 3) error stop
  end subroutine

  subroutine expect(got, wanted)
    real, intent(in) :: got, wanted
    if (got /= wanted) error stop
  end subroutine
end program

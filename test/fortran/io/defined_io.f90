module chains
  implicit none
  type link
    integer :: value = 0
    type(link), pointer :: next => null()
  contains
    procedure :: show, scan, save, load
    generic :: write(formatted) => show
    generic :: read(formatted) => scan
    generic :: write(unformatted) => save
    generic :: read(unformatted) => load
  end type
  type, extends(link) :: loud
  contains
    procedure :: show => shout
  end type
  type plain
    sequence
    integer :: a, b
  end type
  interface write(formatted)
    module procedure show_plain
  end interface
contains
  recursive subroutine show(self, unit, iotype, list, status, message)
    class(link), intent(in) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(t1, i0)', iostat=status, iomsg=message) self%value
    if (associated(self%next)) write (unit, '(">", dt)', iostat=status) self%next
  end subroutine

  subroutine shout(self, unit, iotype, list, status, message)
    class(loud), intent(in) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(a, *(:, 1x, i0))', iostat=status) iotype, list, self%value
  end subroutine

  subroutine scan(self, unit, iotype, list, status, message)
    class(link), intent(inout) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    integer :: tens
    read (unit, *, iostat=status) tens
    if (status == 0) read (unit, *, iostat=status) self%value
    if (status == 0) self%value = self%value + 10 * tens
    if (status > 0) message = 'no digits'
  end subroutine

  subroutine save(self, unit, status, message)
    class(link), intent(in) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, iostat=status) 'v'
    write (unit, iostat=status) self%value
  end subroutine

  subroutine load(self, unit, status, message)
    class(link), intent(inout) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    character :: mark
    read (unit, iostat=status) mark, self%value
  end subroutine

  subroutine show_plain(self, unit, iotype, list, status, message)
    type(plain), intent(in) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(i0, "/", i0)', iostat=status) self%a, self%b
  end subroutine
end module

program defined_io
  use chains
  implicit none
  type holder
    integer :: count
    type(link) :: items(2)
  end type
  type(link), target :: first, second
  class(link), allocatable :: any
  type(holder) :: held
  character(60) :: s, message
  integer :: n, status
  namelist /group/ held, n

  second = link(2)
  first = link(1, second)
  write (s, '("[", dt, "]", i2)') first, 3
  call expect(s, '[1>2] 3')
  allocate (any, source=loud(7))
  write (s, '(dt"it''s"(4, -5))') any
  call expect(s, 'DTit''s 4 -5 7')
  write (s, *) any, plain(1, 2)
  call expect(s, ' LISTDIRECTED 7 1/2')
  write (s, '(2i2, 1x, dt)') plain(1, 2), plain(3, 4)
  call expect(s, ' 1 2 3/4')
  write (s, '(i2)', iostat=status) first
  call check(status == 235, 'an item that needs DT')

  s = '2, 1,2, 3 4 5'
  read (s, *) held, n
  call check(all(held%items%value == [12, 34]) .and. n == 5, 'list-directed components')
  s = 'x'
  read (s, *, iostat=status, iomsg=message) second
  call check(status > 0 .and. message == 'no digits', 'a failure in the procedure')
  s = '&group held%items = 5 6, 7 8 n=9 /'
  read (s, group)
  write (s, group)
  call expect(s, ' &GROUP  HELD%COUNT=2          ,  HELD%ITEMS=56 78  N=9,  /')

  open (10, form='unformatted', status='scratch')
  write (10) held, 6
  write (10) 7
  rewind 10
  read (10) n, first, second, status
  read (10) n
  call check(first%value == 56 .and. second%value == 78 .and. status == 6 .and. n == 7, 'one record')
contains
  include 'support/checks.inc'
end program

! Namelist input takes every value of its group, or fails. Each text is read from an internal file
! and from a unit; '|' ends a record.
module layers
  implicit none
  type layer
    integer :: depth = 0
  contains
    procedure :: get
    generic :: read(formatted) => get
  end type
  type base
    integer :: a = 0, b = 0
  end type
  type, extends(base) :: middle
    integer :: c = 0
  end type
  type, extends(middle) :: top
    integer :: d = 0
  end type
contains
  subroutine get(self, unit, iotype, list, status, message)
    class(layer), intent(inout) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    integer :: depth
    namelist /layer_data/ depth
    read (unit, layer_data, iostat=status, iomsg=message)
    if (status == 0) self%depth = depth
  end subroutine
end module

program namelist_whole_input
  use, intrinsic :: ieee_arithmetic
  use layers
  implicit none
  character(20) :: path, paths(3)
  integer :: n, status, medium
  real :: dt, nan(2)
  logical :: on(3)
  type(layer) :: soil(2)
  type(top) :: tops(2)
  namelist /run/ path, paths, n, dt, nan, on, soil, tops

  do medium = 1, 2
    call gives('&run path=../in/a.dat, n=3 /', '../in/a.dat')
    call gives('&run|path = /tmp|n = 3|/', '/tmp')
    call gives('&run n=3|path = out/ ! folder||! remark|&end', 'out/')
    call gives('&run path=out/ n=3/', 'out/')
    call gives('&run n=3 path=http://host/x/', 'http://host/x')
    call gives('&run n=3 path=/usr/lib/', '/usr/lib')
    call gives('&run n=3 path=word/|&next a=1 /', 'word')
    call gives('&run n=3 path=/remark', '-')
    call gives('&run n=3 paths="a"/remark|&next a=1 /', '-')
    call gives('&run n=3 / 12/25/2020|units: m/s', '-')
    call gives('&run n=3 / 2 is good too|units: m/s', '-')
    call gives('$run n=3 $|title 1/2', '-')
    call gives('&run paths=2*a/b /c n=3 /', '-')
    call check(all(paths == ['a/b', 'a/b', '/c ']), 'several paths')

    call refuses('&run dt=1/60|n=3 /')
    call refuses('&run dt = 1.0 / .5, n=3 /')
    call refuses('&run dt=1/(2*3) n=3 /')
    call refuses('&run path="a"/"b" n=3 /')
    call refuses('&run paths="a" n 3 /')
    call refuses('&run dt=1 &|n=3 /')
    call refuses('&run on=T, typo(2)=3 /')
    call refuses('&run paths="a", typo(2)=3 /')
    call refuses('&run on=T;n=3 /')

    call gives('&a s="one|&run n=1 /", t=''it''''s $run n=2 $'' /|&run n=3 /', '-')
    call gives('&a p=x/y s=2*"! &run n=1 /" / &run n=3 /', '-')
    call gives('R&D''s notes: x = ''1|&a x=1 / ''tis done|&run n=3 /', '-')

    call gives('&run nan=nan(7)|NAN(q), n=3 /', '-')
    call check(all(ieee_is_nan(nan)), 'payloads')
    call gives('&run nan=1 nan(2) =2 n=3 /', '-')
    call check(all(nan == [1, 2]), 'an array named nan')

    call gives('&run soil=&layer_data depth=4 /, $layer_data|depth=5 $end n=3 /', '-')
    call check(all(soil%depth == [4, 5]), 'child groups')
    call refuses('&run soil=4, n=3 /|&layer_data depth=4 /|/')

    call gives('&run tops%middle%base%b=1,2 tops(1)%base%a=3 tops(2)%middle=4,,5 tops%d=2*6 n=3/', '-')
    call check(all([tops%a, tops%b, tops%c, tops%d] == [3, 4, 1, 2, 0, 5, 6, 6]), 'parents')
  end do
contains
  subroutine read_text(text)
    character(*), intent(in) :: text
    character(100) :: records(6)
    integer :: count, first, last, i, unit
    count = 0
    first = 1
    do while (first <= len(text))
      last = first + index(text(first:)//'|', '|') - 2
      count = count + 1
      records(count) = text(first:last)
      first = last + 2
    end do
    path = '-'
    n = 0
    if (medium == 1) then
      read (records(:count), run, iostat=status)
    else
      open (newunit=unit, status='scratch')
      write (unit, '(a)') (trim(records(i)), i=1, count)
      rewind (unit)
      read (unit, run, iostat=status)
      close (unit)
    end if
  end subroutine

  subroutine gives(text, wanted_path)
    character(*), intent(in) :: text, wanted_path
    call read_text(text)
    call check(status == 0 .and. n == 3 .and. path == wanted_path, text)
  end subroutine

  subroutine refuses(text)
    character(*), intent(in) :: text
    call read_text(text)
    call check(status > 0, text)
  end subroutine

  include 'support/checks.inc'
end program

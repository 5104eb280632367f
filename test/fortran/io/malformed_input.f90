! Bad formats and bad input give a status. The fuzz target `list` has this namelist group too.
program malformed_input
  implicit none
  type inner
    integer :: n
    character(4) :: s
    real(8) :: v(2)
  end type
  type outer
    real :: x
    type(inner) :: p(2)
  end type
  type(outer) :: t(2)
  integer(1) :: i
  integer :: a(5), status
  real(8) :: m(3, -1:0)
  real :: x
  complex :: z(2)
  logical :: l(3)
  character(6) :: s(2)
  character(200) :: line, message
  namelist /g/ t, i, a, m, x, z, l, s

  call read_group('&g t(2)%p(1)%s(2:3)="ab" t(1)%p(:)%n=2*7, t(1)%p(2)%v=1.5,,/', 0)
  call read_group('&g a(5:1:-2)=1,2,3 m(2,:)=2*1d3 z=(1,2),(nan,-inf) l=t,.false.,1* /', 0)
  call read_group('$g s(1)(2:4)="x""y" t=1.,2,"a",3.,4. x=0x1.8p1 i=-128 ! 1 $end', -1)
  call read_group('&g i=128 /', 231)
  call read_group('&g a(1:9223372036854775807)=1 /', 244)
  call read_group('&g a(5:1:-9223372036854775808)=1 /', 0)
  call read_group('&g a=99999999999999999999*1 /', 231)
  call read_group('&g a=2000000000*1 /', 248)
  call read_group('&g t%p%n=1 /', 244)
  call read_group('&g z=(1, /', 231)
  call read_group('&g s="1 /', -1)

  call write_by('(2000000000(2000000000(1x)),i1)', 226)
  call write_by('(10000(10000(t1,"a")),i1)', 226)
  call write_by('(2000000000"",i1)', 226)
  call write_by('(2000000000(2000000000(i1)))', 0)
  call write_by('(100(100(t1,"a")),i1)', 0)
  call write_by('(i2000000000)', 220)

  line = '1'
  read (line, '(bz,f2000000000.0)', iostat=status) x
  call check(status == 219, 'a field of two billion zeros')

  open (10, status='scratch')
  line = '(4000000(2000000000x),i1)'
  write (10, line, iostat=status, iomsg=message) 1
  call check(status > 0 .and. index(message, 'memory') > 0, 'a record that no memory holds')
contains
  subroutine read_group(text, wanted)
    character(*), intent(in) :: text
    integer, intent(in) :: wanted
    read (text, g, iostat=status)
    call check(status == wanted, text)
  end subroutine

  subroutine write_by(format, wanted)
    character(*), intent(in) :: format
    integer, intent(in) :: wanted
    write (line, format, iostat=status) 1
    call check(status == wanted, format)
  end subroutine

  include 'support/checks.inc'
end program

program internal_fields
  implicit none
  character(0) :: records(2)
  character(kind=4, len=0) :: wide
  character(12) :: text
  character(3) :: a, b
  logical :: p, q
  integer :: n, status

  n = 5
  read (text(3:2), '(i3)') n
  call check(n == 0, 'an empty record is padded')
  a = 'a'
  b = 'b'
  read (records, '(a)') a, b
  call check(a == '' .and. b == '', 'two empty records')
  a = 'a'
  read (wide, '(a)') a
  call check(a == '', 'kind 4')
  read (records, '(a)', iostat=status) a, b, a
  call check(is_iostat_end(status), 'no third record')
  read (records(2:1), '(a)', iostat=status) a
  call check(is_iostat_end(status), 'no record at all')
  read (records(1), *, iostat=status) n
  call check(is_iostat_end(status), 'no value')
  read (records(1), '(a)', pad='no', iostat=status) a
  call check(status > 0, 'PAD=NO')

  text = '.F,x T;y  34'
  read (text, '(l4, dc, g4.1, i4)') p, q, n
  call check(.not. p .and. q .and. n == 34, 'separators within logical fields')
  open (10, status='scratch')
  write (10, '(a)') 'T,F,12'
  rewind 10
  read (10, '(2l5, i5)') p, q, n
  call check(p .and. .not. q .and. n == 12, 'in a file, commas end them')
contains
  include 'support/checks.inc'
end program

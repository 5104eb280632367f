program sequential
  implicit none
  integer :: i, n, v(1000), status
  real(8) :: x
  character(8) :: s

  open (10, file='records', form='unformatted', status='new')
  write (10) 1, 2.5d0, 'text'
  write (10)
  write (10) (i, i=1, 1000)
  backspace 10
  read (10) v
  call check(sum(v) == 500500, 'a long record')
  rewind (10)
  read (10) n
  read (10)
  backspace (10)
  backspace (unit=10)
  read (10) n, x, s(1:4)
  call check(n == 1 .and. x == 2.5 .and. s(1:4) == 'text', 'BACKSPACE')
  read (10, iostat=status) n
  call check(status == 219, 'reading more than the record holds')
  rewind 10
  read (10)
  endfile 10
  close (10)
  inquire (file='records', size=n)
  call check(n == 24, 'ENDFILE cuts the file')

  write (11, '(a)') 'one', 'two', 'three'
  rewind 11
  read (11, '(a)') s
  write (11, '(a)') 'last'
  close (11)
  open (11, file='fort.11', position='append', status='old')
  write (11, '(a)') 'more'
  rewind 11
  do n = 0, 9
    read (11, '(a)', end=20) s
  end do
20 call check(n == 3 .and. s == 'more', 'WRITE drops the later records')
  backspace 11
  backspace 11
  read (11, *) s
  call expect(s, 'more')
  close (11, status='delete')
  open (11, file='fort.11', status='old', err=30)
  error stop 2
30 continue
contains
  include 'support/checks.inc'
end program

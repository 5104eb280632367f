program direct
  implicit none
  integer :: i, n, status
  character(6) :: s

  inquire (iolength=n) i, s
  open (10, access='direct', recl=n, status='scratch')
  do i = 5, 1, -2
    write (10, rec=i) i, 'record'
  end do
  read (10, rec=3) i, s
  inquire (10, nextrec=n)
  call check(i == 3 .and. s == 'record' .and. n == 4, 'unformatted')
  write (10, rec=1, iostat=status) i, s, i
  call check(status == 219, 'a record that is too long')
  read (10, rec=6, iostat=status) i
  call check(status == 253, 'a record that does not exist')
  read (10, iostat=status) i
  call check(status == 242, 'no REC=')

  open (11, file='table', access='direct', form='formatted', recl=6)
  write (11, '(i2)', rec=2) 12, 34
  write (11, '(a)', rec=1) 'first'
  read (11, '(a)', rec=3) s
  call expect(s, '34')
  read (11, '(a/i2)', rec=1) s, i
  call check(s == 'first' .and. i == 12, 'formatted')
contains
  include 'support/checks.inc'
end program

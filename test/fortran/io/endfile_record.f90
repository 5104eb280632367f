program endfile_record
  implicit none
  integer :: n, status

  open (10, file='data')
  write (10, *) 1
  endfile 10
  write (10, *, iostat=status) 2
  call check(status == 262, 'WRITE after ENDFILE')
  read (10, *, iostat=status) n
  call check(is_iostat_end(status), 'READ after ENDFILE')
  write (10, '(a)', advance='no', iostat=status) 'x'
  call check(status == 262, 'the READ has not moved the file')
  backspace 10
  write (10, *) 3
  rewind 10
  read (10, *, iostat=status) n, n, n
  call check(is_iostat_end(status) .and. n == 3, 'BACKSPACE lets the file grow')
  write (10, *) 4
  rewind 10
  read (10, *) n, n, n
  call check(n == 4, 'appending after reading to the end')
  close (10, status='delete')

  open (10, status='scratch', access='stream')
  write (10) 1
  endfile 10
  write (10) 2
  read (10, pos=5) n
  call check(n == 2, 'a stream has no endfile record')
contains
  include 'support/checks.inc'
end program

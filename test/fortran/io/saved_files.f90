program saved_files
  implicit none
  character(*), parameter :: crlf = achar(13) // achar(10)
  character(6) :: s
  integer :: a(3), status

  open (10, file='f', access='stream')
  write (10) char(239), char(187), char(191), '1', achar(9), '2', crlf, 'ab', crlf, '3'
  close (10)
  open (10, file='f')
  read (10, *) a(1:2)
  read (10, '(a)') s
  read (10, '(i5)') a(3)
  call check(all(a == [1, 2, 3]) .and. s == 'ab', 'a byte-order mark, CR LF and no final line feed')
  read (10, *, iostat=status)
  call check(status == -1, 'the end')
contains
  include 'support/checks.inc'
end program

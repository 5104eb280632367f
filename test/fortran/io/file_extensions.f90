! env: FORTRANOPT=vaxio,crlf
program file_extensions
  use iso_c_binding, only: c_null_ptr
  implicit none
  character(8) :: s
  integer :: n, m

  open (10, file='binary', form='binary')
  write (10) 1
  write (10) 2
  rewind 10
  read (10) n, m
  close (10)
  inquire (file='binary', size=n)
  call check(n == 8 .and. m == 2, 'no record markers')

  open (10, file='text')
  write (10, '(a)') 'a'
  close (10)
  open (10, file='text', access='append', carriagecontrol='none')
  write (10, '(a)') 'b'
  close (10)
  open (10, file='text', access='stream')
  read (10) s(1:4)
  call expect(s(1:4), 'a' // achar(13) // achar(10) // 'b')

  open (11, file='words', access='direct', recl=2)
  write (11, rec=2) 1, 2
  inquire (11, size=n)
  call check(n == 16, 'RECL= in words')

  write (s, '(z0)') c_null_ptr
  call expect(s, '0')
contains
  include 'support/checks.inc'
end program

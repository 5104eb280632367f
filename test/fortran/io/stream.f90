program stream
  implicit none
  integer :: unit, n, position, status
  integer(1) :: bytes(4)
  character(5) :: s

  open (newunit=unit, file='bytes', access='stream')
  call check(unit < -1, 'NEWUNIT=')
  write (unit) 'hello', 7
  write (unit, pos=2) 'a'
  read (unit, pos=1) s
  inquire (unit, pos=position, size=n)
  call check(s == 'hallo' .and. position == 6 .and. n == 9, 'POS=')
  read (unit) n
  read (unit, iostat=status) s
  call check(n == 7 .and. status == -1, 'end of a stream')
  close (unit)

  open (10, file='bytes', access='stream', convert='big_endian', status='replace')
  write (10) 258
  read (10, pos=1) bytes
  call check(all(bytes == [0, 0, 1, 2]), 'CONVERT=')

  open (11, access='stream', form='formatted', status='scratch')
  write (11, '(a)') 'one' // new_line('a') // 'two'
  inquire (11, pos=position)
  write (11, '(i0)') 33
  read (11, *, pos=position) n
  read (11, '(/a)', pos=1) s
  call check(n == 33 .and. s == 'two', 'formatted stream')
contains
  include 'support/checks.inc'
end program

program inquiry
  implicit none
  character(20) :: a(12)
  logical :: exists, opened, named, pending
  integer :: number, length, id

  open (10, file='f', action='readwrite', blank='zero', decimal='comma', delim='quote', pad='no', recl=50, &
        position='rewind', round='up', sign='plus', encoding='utf-8', asynchronous='yes')
  inquire (file='f', exist=exists, opened=opened, named=named, number=number, recl=length)
  call check(exists .and. opened .and. named .and. number == 10 .and. length == 50, 'by file')
  inquire (10, name=a(1), access=a(2), form=a(3), action=a(4), blank=a(5), decimal=a(6), delim=a(7), pad=a(8), &
           position=a(9), round=a(10), sign=a(11), encoding=a(12))
  call expect(joined(12), 'f SEQUENTIAL FORMATTED READWRITE ZERO COMMA QUOTE NO REWIND UP PLUS UTF-8')
  inquire (10, sequential=a(1), direct=a(2), stream=a(3), formatted=a(4), unformatted=a(5), read=a(6), &
           write=a(7), readwrite=a(8), asynchronous=a(9))
  call expect(joined(9), 'YES NO NO YES NO YES YES YES YES')

  write (10, *, asynchronous='yes', id=id) 1
  wait (10, id=id)
  flush (10)
  inquire (10, pending=pending)
  call check(.not. pending, 'PENDING=')
  open (10, delim='none')
  inquire (10, delim=a(1), blank=a(2))
  call expect(joined(2), 'NONE ZERO')

  close (10, status='delete')
  inquire (10, exist=exists, opened=opened, access=a(1), direct=a(2))
  call check(exists .and. .not. opened, 'a closed unit')
  call expect(joined(2), 'UNDEFINED UNKNOWN')
  inquire (file='f', exist=exists, number=number)
  call check(.not. exists .and. number == -1, 'a deleted file')
contains
  character(100) function joined(count)
    integer, intent(in) :: count
    integer :: i
    write (joined, '(*(a, 1x))') (trim(a(i)), i=1, count)
  end function

  include 'support/checks.inc'
end program

! A newline in a formatted stream starts a record, from which tabs count.
program stream_newlines
  implicit none
  character, parameter :: nl = new_line('a')
  character(kind=4, len=3), parameter :: wide = 4_'a'//new_line(4_'a')//4_'b'

  call start()
  write (10, '(a, tl4, a)') 'ab'//nl//'cd', 'X'
  call holds('ab'//nl//'Xd'//nl)
  write (10, '(a, t3, i1)') nl//'long line'//nl, 7
  call holds(nl//'long line'//nl//'  7'//nl)
  write (10, "('ab"//nl//"cd', t2, a)") 'X'
  call holds('ab'//nl//'cX'//nl)
  write (10, '(a, t1, a)') 'abcdef', 'X'//nl//'Y'
  call holds('Xbcdef'//nl//'Y'//nl)
  write (10, '(a5, t2, a)') wide, 'X'
  call holds('  a'//nl//'bX'//nl)
  write (10, '(a)') 'header', 'body'
  write (10, '(a)', pos=2, advance='no') 'i'//nl
  call holds('hi'//nl//'der'//nl//'body'//nl)
contains
  subroutine start()
    open (10, file='text', access='stream', form='formatted', status='replace')
  end subroutine

  subroutine holds(wanted)
    character(*), intent(in) :: wanted
    character(len(wanted)) :: found
    integer :: bytes
    close (10)
    open (10, file='text', access='stream')
    inquire (10, size=bytes)
    read (10) found
    call check(bytes == len(wanted) .and. found == wanted, wanted)
    close (10)
    call start()
  end subroutine

  include 'support/checks.inc'
end program

! Data files as editors save them. test/driver/data_files.sh has those that come on standard input.
program saved_files
  implicit none
  character(*), parameter :: lf = achar(10), crlf = achar(13) // lf, tab = achar(9), page = achar(12)
  character(*), parameter :: mark = char(239) // char(187) // char(191), control_z = achar(26)
  character(6) :: s
  character(200) :: message
  integer :: a(3), status, position

  call save(mark // '1' // tab // '2' // crlf // 'ab' // crlf // '3')
  read (10, *) a(1:2)
  read (10, '(a)') s
  read (10, '(i5)') a(3)
  call check(all(a == [1, 2, 3]) .and. s == 'ab', 'a byte-order mark, CR LF and no final line feed')
  read (10, *, iostat=status)
  call check(status == -1, 'the end')

  call save(page // ' 1 2' // lf // page // 'ab' // lf)
  read (10, '(2i2)') a(1:2)
  read (10, '(a)') s
  call check(all(a(1:2) == [1, 2]) .and. s == page // 'ab', 'a page break is kept only as text')

  call save(tab // '12' // lf // '1' // tab // '2' // lf)
  read (10, '(i10)') a(1)
  read (10, '(2i8)', iostat=status, iomsg=message) a(2:3)
  call check(a(1) == 12 .and. status == 231 .and. index(message, 'tab') > 0, 'tabs among columns')

  call save(char(255) // char(254) // '1' // char(0) // lf // char(0))
  read (10, *, iostat=status, iomsg=message) a(1)
  call check(status == 231 .and. index(message, 'UTF-16') > 0, 'UTF-16')

  call save(mark // 'ab' // crlf // 'cd' // crlf)
  close (10)
  open (10, file='f', access='stream', form='formatted')
  read (10, '(a)') s
  inquire (10, pos=position)
  call check(s == 'ab' .and. position == 8, 'positions count every byte')

  call append_to('1')
  call append_to('1' // lf)
  call append_to('1' // control_z)
  call append_to('1' // crlf // control_z)
contains
  subroutine save(bytes)
    character(*), intent(in) :: bytes
    close (10)
    open (10, file='f', access='stream', status='replace')
    write (10) bytes
    close (10)
    open (10, file='f')
  end subroutine

  subroutine append_to(bytes)
    character(*), intent(in) :: bytes
    integer :: way
    do way = 1, 2
      call save(bytes)
      if (way == 1) then
        close (10)
        open (10, file='f', position='append', action='write')
      else
        read (10, *)
        read (10, *, iostat=status)
        backspace (10)
      end if
      write (10, '(a)') '2'
      close (10)
      open (10, file='f')
      read (10, '(i5)') a(1:2)
      read (10, *, iostat=status)
      call check(all(a(1:2) == [1, 2]) .and. status == -1, 'a record is added as a line of its own')
    end do
  end subroutine

  include 'support/checks.inc'
end program

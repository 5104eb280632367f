! The bytes are those that gfortran -fmax-subrecord-length=6 writes for three records:
! 1, 2_2, 1.5d0; nothing; and 'abcdef'. The first is in three parts, which split its real.
program subrecords
  implicit none
  call check_file('big_endian', 'fffffffa 000000010002 00000006 fffffffa 3ff800000000 fffffffa ' // &
    '00000002 0000 fffffffe 00000000 00000000 00000006 616263646566 00000006')
  call check_file('little_endian', 'faffffff 010000000200 06000000 faffffff 000000000000 faffffff ' // &
    '02000000 f83f feffffff 00000000 00000000 06000000 616263646566 06000000')
contains
  subroutine check_file(order, hex)
    character(*), intent(in) :: order, hex
    integer :: i, status
    integer(2) :: j
    real(8) :: x
    character(6) :: s

    call save(hex)
    open (10, file='f', form='unformatted', convert=order)
    read (10) i, j, x
    call check(i == 1 .and. j == 2 .and. x == 1.5d0, order // ': values across the parts')
    backspace (10)
    read (10) i
    read (10)
    read (10) s
    call check(i == 1 .and. s == 'abcdef', order // ': unread parts are passed')
    backspace (10)
    backspace (10)
    backspace (10)
    read (10, iostat=status) i, j, x, j
    call check(status == 219, order // ': the end of the last part')
    close (10)

    call save(hex(:52))
    open (10, file='f', form='unformatted', convert=order)
    read (10, iostat=status) i
    call check(status == 260, order // ': a file that is cut short')
    close (10)

    call save('7f00007f 00')
    open (10, file='f', form='unformatted', convert=order)
    read (10, iostat=status)
    write (10)
    inquire (10, size=i)
    call check(status == 260 .and. i == 13, order // ': a false length does not leave the file')
    close (10)
  end subroutine

  subroutine save(hex)
    character(*), intent(in) :: hex
    integer :: at, byte
    open (10, file='f', access='stream', status='replace')
    at = 1
    do while (at < len(hex))
      if (hex(at:at) == ' ') at = at + 1
      read (hex(at:at + 1), '(z2)') byte
      write (10) char(byte)
      at = at + 2
    end do
    close (10)
  end subroutine

  include 'support/checks.inc'
end program

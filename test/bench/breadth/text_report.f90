! Measures A editing, literals, slashes, reversion and UTF-8, to a formatted stream.
program text_report
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 21
  integer, parameter :: ucs = selected_char_kind('ISO_10646')
  character(16) :: names(6) = [character(16) :: 'north', 'south', 'east', 'west', 'up', 'down']
  character(30, ucs) :: wide
  integer :: u, w, r, i
  integer(i8) :: s
  open (newunit=u, status='scratch', access='stream', form='formatted')
  open (newunit=w, status='scratch', encoding='utf-8')
  s = 0
  do r = 1, nrep
    rewind (u)
    rewind (w)
    do i = 1, 2000
      write (u, '(60("-")/"| ",a,t30,"|",5x,a4/(2(a10,:," | ")))') names(1), names(2), names
      write (w, '(a)') repeat(char(945 + mod(i, 20), ucs), 12)//ucs_' in Greek'
    end do
    rewind (w)
    do i = 1, 2000
      read (w, '(a)') wide
      s = s + ichar(wide(3:3))
    end do
  end do
  print '(i0)', s
end program

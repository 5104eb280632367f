! flags: -std=f2018
! args: argument
program string_lengths_f2018
  use iso_fortran_env
  implicit none
  character(:), allocatable :: s
  character(kind=4, len=:), allocatable :: wide
  integer, allocatable :: numbers(:)
  type(lock_type), save :: guard[*]
  integer :: status, length

  lock (guard)
  do length = 3, 203, 200
    call fill()
    write (s, '(i0)', iostat=status) 12345
    call check(len(s) == length .and. (status > 0 .eqv. length == 3), 'WRITE')
    call fill()
    open (10, file='absent', status='old', iostat=status, iomsg=s)
    call sized('IOMSG=')
    deallocate (numbers, stat=status, errmsg=s)
    call sized('ERRMSG= of DEALLOCATE')
    lock (guard, stat=status, errmsg=s)
    call sized('ERRMSG= of LOCK')
    call get_command_argument(1, s)
    call sized('GET_COMMAND_ARGUMENT')
    call date_and_time(date=s)
    call sized('DATE_AND_TIME')
  end do
  wide = repeat(4_'*', 9)
  write (wide, '(i0)') 42
  call check(wide == 4_'42' .and. len(wide) == 9, 'kind 4')
  deallocate (s)
  write (s, '(i0)') 42
  call check(s == '42' .and. len(s) == 2, 'not allocated')
contains
  subroutine fill()
    s = repeat('*', length)
  end subroutine

  subroutine sized(what)
    character(*), intent(in) :: what
    call check(index(s, '*') == 0 .and. len(s) == length, what)
    call fill()
  end subroutine

  include 'support/checks.inc'
end program

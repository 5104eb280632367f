! With the argument `write`, makes unformatted files in the current folder. With none, checks them.
program samples
  use iso_fortran_env
  implicit none
  character(*), parameter :: orders(2) = [character(13) :: 'little_endian', 'big_endian']
  character(*), parameter :: accesses(3) = [character(10) :: 'sequential', 'direct', 'stream']
  ! What a reader of text would drop: a byte-order mark, CR LF, a form feed and Ctrl-Z.
  character(*), parameter :: marks = char(239) // char(187) // char(191) // achar(13) // achar(10) &
    // achar(12) // achar(26)
  type values
    integer(int8) :: i1 = 0
    integer(int16) :: i2 = 0
    integer(int32) :: i4 = 0
    integer(int64) :: i8 = 0
    real(real32) :: r4 = 0
    real(real64) :: r8(2) = 0
    complex(real32) :: c4 = 0
    complex(real64) :: c8 = 0
    logical :: l(2) = .false.
    character(2, kind=4) :: wide = 4_''
  end type
  type(values), parameter :: wanted = values(-2, 258, -16909060, 72623859790382856_int64, 1.5, &
    [-0.1_real64, 1e300_real64], (1, -2), (3, 0.25), [.true., .false.], 4_'a' // char(8364, 4))
  integer :: i, j

  do i = 1, size(accesses)
    do j = 1, size(orders)
      call open_sample(trim(accesses(i)), trim(orders(j)))
      if (command_argument_count() > 0) then
        call write_sample(accesses(i) == 'direct')
      else
        call check_sample(accesses(i) == 'direct')
      end if
      close (10)
    end do
  end do
contains
  subroutine open_sample(access, order)
    character(*), intent(in) :: access, order
    character(:), allocatable :: name
    name = access // '_' // order // '.dat'
    if (access == 'direct') then
      open (10, file=name, access=access, form='unformatted', convert=order, recl=80)
    else
      open (10, file=name, access=access, form='unformatted', convert=order)
    end if
  end subroutine

  subroutine write_sample(direct)
    logical, intent(in) :: direct
    if (direct) then
      write (10, rec=3) marks
      write (10, rec=1) marks
      write (10, rec=2) wanted
    else
      write (10) marks
      write (10) wanted
      write (10)
      write (10) marks
    end if
  end subroutine

  subroutine check_sample(direct)
    logical, intent(in) :: direct
    character(len(marks)) :: first, last
    type(values) :: got
    integer :: status
    if (direct) then
      read (10, rec=2) got
      read (10, rec=1) first
      read (10, rec=3) last
      read (10, rec=4, iostat=status) last(1:1)
    else
      read (10) first
      read (10) got
      read (10)
      read (10) last
      read (10, iostat=status) last(1:1)
    end if
    if (status == 0) error stop 'the file is too long'
    if (first /= marks .or. last /= marks .or. got%wide /= wanted%wide) error stop 'characters'
    if (got%i1 /= wanted%i1 .or. got%i2 /= wanted%i2 .or. got%i4 /= wanted%i4 .or. &
        got%i8 /= wanted%i8) error stop 'integers'
    if (got%r4 /= wanted%r4 .or. any(got%r8 /= wanted%r8)) error stop 'reals'
    if (got%c4 /= wanted%c4 .or. got%c8 /= wanted%c8) error stop 'complex values'
    if (any(got%l .neqv. wanted%l)) error stop 'logicals'
  end subroutine
end program

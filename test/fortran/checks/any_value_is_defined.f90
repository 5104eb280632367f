! flags: -fcheck=everything
! args: all
! A value that equals a mark draws no report, by whatever way it comes. Each way runs in a process of
! its own, since the first would end the trust in that mark for the others.
program any_value_is_defined
  implicit none
  type pair
    integer(1) :: byte
    real :: number
  end type
  integer, parameter :: ways = 16
  character(500) :: command
  character(10) :: text
  character :: letter, letters(256)
  integer(1) :: byte, bytes(256)
  integer(2) :: short
  integer :: way, i, word, words(3), status
  integer, allocatable :: heap(:)
  integer(8) :: long, total
  real :: number
  real(8) :: wide
  logical :: truth
  type(pair) :: both
  namelist /group/ word

  call get_command_argument(1, text)
  if (text == 'all') then
    call get_command_argument(0, command)
    do way = 1, ways
      write (text, '(i0)') way
      call execute_command_line(trim(command) // ' ' // text, exitstat=status)
      if (status /= 0) error stop way
    end do
    stop
  end if
  read (text, *) way
  long = 2147075490_8 + command_argument_count()
  total = 0
  select case (way)
  case (1)
    do i = -128, 127
      byte = int(i, 1)
      total = total + byte
    end do
    if (total /= -128) error stop
  case (2)
    do short = -32000, 32000
      call add(short)
    end do
    if (total /= 0) error stop
  case (3)
    do i = 0, 255
      letter = char(i)
      total = total + ichar(letter)
    end do
    if (total /= 32640) error stop
  case (4)
    word = int(long)
    call expect(word)
  case (5)
    call expect(int(long))
  case (6)
    words = int(long) + [-1, 0, 1]
    call expect(words(2))
  case (7)
    number = transfer(int(long), number)
    if (number == number) error stop
  case (8)
    wide = transfer(long + ishft(long, 32), wide)
    if (wide == wide) error stop
  case (9)
    write (text, '(i10)') long
    read (text, *) word
    call expect(word)
  case (10)
    open (10, status='scratch', access='stream')
    write (10) (int(i, 1), i=-128, 127)
    read (10, pos=1) letters
    if (sum(ichar(letters)) /= 32640) error stop
  case (11)
    bytes = [(int(i + way - 11, 1), i=-128, 127)]
    if (sum(int(bytes)) /= -128) error stop
  case (12)
    both = transfer([int(long), int(long)], both)
    if (both%byte > 0 .or. both%number == both%number) error stop
  case (13)
    allocate (heap(2), source=int(long))
    call expect(heap(2))
  case (14)
    write (command, '(a, i0, a)') '&group word=', long, '/'
    read (command, nml=group)
    call expect(word)
  case (15)
    truth = transfer(int(long), truth)
    if (.not. truth) error stop
  case (16)
    word = 0
    call mvbits(int(long), 0, 32, word, 0)
    call expect(word)
  end select
contains
  subroutine add(term)
    integer(2) :: term
    total = total + term
  end subroutine

  subroutine expect(given)
    integer, intent(in) :: given
    if (given /= long) error stop
  end subroutine
end program

! Searches and comparisons at every length and place, against loops over single characters.
program string_lengths
  implicit none
  character(:), allocatable :: s, blank
  character(*), parameter :: high = char(200)
  integer :: n, at, k
  do n = 0, 50
    blank = repeat(' ', n)
    if (len_trim(blank) /= 0 .or. blank /= '' .or. verify(blank, ' ') /= 0) error stop 1
    do at = 1, n
      s = blank
      s(at:at) = high
      if (len_trim(s) /= at .or. len(trim(adjustl(s))) /= 1) error stop 2
      if (adjustl(s) /= high .or. len(adjustl(s)) /= n .or. adjustr(s) /= blank(2:)//high) error stop 3
      if (index(s, high) /= at .or. index(s, high, back=.true.) /= at) error stop 4
      if (scan(s, 'a'//high) /= at .or. scan(s, s(at:at)//'a', .true.) /= at) error stop 5
      if (verify(s, ' a', .true.) /= at .or. verify(s, blank) /= at) error stop 6
      do k = 0, n, 7
        if (s <= blank(:k) .or. blank(:k) >= s .or. s == blank(:k)) error stop 7
        if ((s(:k) == s) .neqv. k >= at) error stop 8
      end do
      s(at:at) = char(9)
      if (s >= blank .or. s >= '' .or. trim(s) >= trim(blank)) error stop 9
    end do
    s = pattern(n)
    do k = 0, 5
      call search(s, s(n / 2 + 1:min(n, n / 2 + k)))
      call search(s, s(max(1, n - k + 1):))
    end do
    call search(s, 'abc')
  end do
  s = pattern(200)
  call search(s, s(100:190))
  call single_characters
  call fixed_lengths
contains
  function pattern(n) result(r)
    integer, intent(in) :: n
    character(n) :: r
    integer :: i
    do i = 1, n
      r(i:i) = achar(97 + poppar(i * i + n))
    end do
  end function

  subroutine search(text, sought)
    character(*), intent(in) :: text, sought
    integer :: i, j, first, last
    first = 0
    last = 0
    do i = 1, len(text) - len(sought) + 1
      if (.not. all([(text(i + j - 1:i + j - 1) == sought(j:j), j = 1, len(sought))])) cycle
      if (first == 0) first = i
      last = i
    end do
    if (index(text, sought) /= first .or. index(text, sought, .true.) /= last) error stop 10
  end subroutine

  subroutine single_characters
    character :: c, cs(2)
    c = 'b'
    if (index('abcb', c) /= 2 .or. index('abcb', c, .true.) /= 4 .or. scan('ac', c) /= 0) error stop 11
    if (verify('bba', c) /= 3 .or. verify(c, 'ab') /= 0 .or. verify(c, '') /= 1) error stop 12
    if (index(repeat('a', 200)//'b', c) /= 201 .or. index(repeat('a', 300)//'b', c) /= 301) error stop 13
    cs = [high, 'z']
    if (any(index('a'//high, cs) /= [2, 0]) .or. any(scan(cs, 'yz') /= [0, 1])) error stop 14
    c = ' '
    if (index('a ', trim(c)) /= 1 .or. scan('a ', trim(c)) /= 0) error stop 15
  end subroutine

  subroutine fixed_lengths
    character(27) :: long
    character(11) :: short
    character(3) :: tiny, list(2)
    integer :: i
    do i = 1, len(long)
      long = 'ab'
      short = long
      tiny = long
      if (long /= short .or. tiny /= short .or. trim(long) /= 'ab') error stop 21
      long(i:i) = high
      if (long == short .or. tiny == long .or. long == 'ab') error stop 22
      short = long
      if ((short == long) .neqv. i <= len(short)) error stop 23
    end do
    long = '   left'
    long = adjustl(long)
    if (long /= 'left') error stop 24
    list = [' ab', 'xyz']
    list = adjustl(list(1))
    if (any(list /= 'ab')) error stop 25
    select case (trim(adjustl(' '//list(2))))
    case ('ab ')
    case default
      error stop 26
    end select
  end subroutine
end program

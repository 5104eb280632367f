! flags: -fenable=keyword-tables -Minfo=keyword-tables
program results
  implicit none
  character(*), parameter :: letters = 'hgfedcba', high = char(200), low = 'a'//char(9)
  integer :: i, j
  do i = 1, 8
    do j = 5, 8
      if (by_if(letters(i:i)//letters(j:j)) /= i) error stop 1
      if (by_case(' '//letters(i:i)//letters(j:j)//'             ') /= i) error stop 2
    end do
  end do
  if (any([by_if(''), by_if('  '), by_if(high), by_if(low), by_if('longer')] /= [9, 9, 9, 9, 10])) error stop 3
  if (any([by_case(''), by_case(high), by_case(low), by_case('longer')] /= [9, 9, 9, 10])) error stop 4
  if (any([by_if('a'), by_if('aaa'), by_if('longer x'), by_if(' aa')] /= [11, 0, 0, 0])) error stop 5
  if (any([by_case('a'), by_case('aaa'), by_case('longer x'), by_case(char(255))] /= 0)) error stop 6
contains
  integer function by_if(s) result(n)
    character(*) :: s
    if (trim(s) == 'hd' .or. trim(s) == 'hc' .or. trim(s) == 'hb' .or. trim(s) == 'ha') then  ! remark: keyword-tables:
      n = 1
    else if (trim(s) == 'gd' .or. trim(s) == 'gc' .or. trim(s) == 'gb' .or. trim(s) == 'ga') then
      n = 2
    else if (trim(s) == 'fd' .or. trim(s) == 'fc' .or. trim(s) == 'fb' .or. trim(s) == 'fa') then
      n = 3
    else if (trim(s) == 'ed' .or. trim(s) == 'ec' .or. trim(s) == 'eb' .or. trim(s) == 'ea') then
      n = 4
    else if (trim(s) == 'dd' .or. trim(s) == 'dc' .or. trim(s) == 'db' .or. trim(s) == 'da') then
      n = 5
    else if (trim(s) == 'cd' .or. trim(s) == 'cc' .or. trim(s) == 'cb' .or. trim(s) == 'ca') then
      n = 6
    else if (trim(s) == 'bd' .or. trim(s) == 'bc' .or. trim(s) == 'bb' .or. trim(s) == 'ba') then
      n = 7
    else if (trim(s) == 'ad' .or. trim(s) == 'ac' .or. trim(s) == 'ab' .or. trim(s) == 'aa') then
      n = 8
    else if (trim(s) == '' .or. (high == trim(s) .or. trim(s) == low)) then
      n = 9
    else if (trim(s) == 'longer  ' .or. trim(s) == 'aa') then
      n = 10
    else if (len(s) == 1) then
      n = 11
    else
      n = 0
    end if
  end function

  integer function by_case(s) result(n)
    character(*) :: s
    select case (adjustl(s)//' ')  ! remark: keyword-tables:
    case default
      n = 0
    case ('hd', 'hc', 'hb', 'ha')
      n = 1
    case ('gd', 'gc', 'gb', 'ga')
      n = 2
    case ('fd', 'fc', 'fb', 'fa')
      n = 3
    case ('ed', 'ec', 'eb', 'ea')
      n = 4
    case ('dd', 'dc', 'db', 'da')
      n = 5
    case ('cd', 'cc', 'cb', 'ca')
      n = 6
    case ('bd', 'bc', 'bb', 'ba')
      n = 7
    case ('ad', 'ac', 'ab', 'aa')
      n = 8
    case ('', high, low)
      n = 9
    case ('longer')
      n = 10
    end select
  end function
end program

program select_case
  implicit none
  if (number(-100_1) /= 1 .or. number(3_1) /= 2 .or. number(7_1) /= 2) stop 1
  if (number(44_1) /= 0 .or. number(127_1) /= 4 .or. number(9_1) /= 0) stop 2
  if (word('ab   ') /= 1 .or. word('') /= 3 .or. word('mm') /= 2 .or. word('za') /= 0) stop 3
  select case (word('ab') == 1)
  case (.false.)
    stop 4
  end select
contains
  integer function number(i)
    integer(1), intent(in) :: i
    select case (i)
    case (:0)
      number = 1
    case default
      number = 0
    case (2:4, 7_8, 10:8)
      number = 2
    case (100:299)
      number = 4
    case (300)             ! warning: never chosen
      number = 3
    end select
  end function
  integer function word(text)
    character(*), intent(in) :: text
    word = 0
    select case (text)
    case ('ab')
      word = 1
    case ('c':'z')
      word = 2
    case (' ')
      word = 3
    end select
  end function
end program

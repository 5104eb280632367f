module colours
  implicit none
  private
  public :: season, spring, summer, autumn, winter, paint, kind_of
  enumeration type, public :: colour
    enumerator :: red, orange
    enumerator green
  end enumeration type colour
  enum, bind(c) :: season
    enumerator :: spring = 5, summer = 7, autumn, winter
  end enum
  type :: paint
    type(colour) :: shade = orange
    type(season) :: when = summer
  end type
  interface kind_of
    module procedure of_colour, of_season, of_integer
  end interface
contains
  character function of_colour(c)
    type(colour), value :: c
    of_colour = 'c'
  end function
  character function of_season(s)
    type(season), intent(in) :: s
    of_season = 's'
  end function
  character function of_integer(i)
    integer, intent(in) :: i
    of_integer = 'i'
  end function
end module

program enumerations
  use colours
  implicit none
  type(colour), parameter :: last = huge(red), middle = previous(last)
  integer, parameter :: numbers(*) = int([red, next(red), last])
  type(colour) :: c, all_of(3)
  type(season) :: s, year(2)
  type(paint) :: p
  class(*), allocatable :: anything
  character(40) :: text
  integer :: i, status
  namelist /group/ s

  if (last /= green .or. middle /= orange .or. any(numbers /= [1, 2, 3])) error stop 1
  do i = 1, 3
    all_of(i) = colour(i)
  end do
  if (any(int(all_of, 8) /= [1, 2, 3]) .or. count(all_of > red) /= 2) error stop 2
  c = next(all_of(1), status)
  if (c /= orange .or. status /= 0) error stop 3
  c = next(all_of(3), stat=status)
  if (c /= green .or. status <= 0) error stop 4
  c = previous(all_of(1), status)
  if (c /= red .or. status <= 0) error stop 5
  where (all_of < green) all_of = next(all_of)
  if (any(all_of /= [orange, green, green])) error stop 6
  if (name(red) // name(all_of(1)) // name(following(orange)) /= 'rww') error stop 7

  s = autumn
  if (s /= autumn .or. int(s) /= 8 .or. spring >= s) error stop 8
  year = [spring, winter] + 0*i
  if (any(int(year) /= [5, 9]) .or. season(z'9') /= year(2)) error stop 9
  select case (s)
  case (spring:summer, season(9))
    error stop 10
  case (autumn)
  case default
    error stop 11
  end select

  if (p%shade /= orange .or. p%when /= summer) error stop 12
  if (kind_of(red) // kind_of(s) // kind_of(spring) /= 'csi') error stop 13
  write (text, '(2i2, 1x, i0)') p, green
  if (text /= ' 2 7 3') error stop 14
  read (text, '(i2)') c
  if (c /= orange) error stop 15
  text = '&group s = 9 /'
  read (text, group)
  if (s /= winter) error stop 16
  anything = green
  select type (anything)
  type is (colour)
    if (anything /= green) error stop 17
  class default
    error stop 18
  end select
contains
  character function name(c)
    type(colour), intent(in) :: c
    select case (c)
    case (red)
      name = 'r'
    case (orange:)
      name = 'w'
    end select
  end function
  type(colour) function following(c)
    type(colour), intent(in) :: c
    following = next(c)
  end function
end program

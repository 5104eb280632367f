! An optional argument of an intrinsic may be a dummy that is itself absent.
program absent
  implicit none
  integer :: count

  if (any(numbers([1, 7]) /= [3, 7, 1, 3, 2, 14, 0, 0])) error stop 1
  if (any(numbers([1, 7], [9_8, 2_8], 3, [4.0, 5.0]) /= [9, 7, 1, 2, 2, 7, 4, 5])) error stop 2
  if (strings('abab') /= 'b   |2') error stop 3
  if (strings('abab', 'longer', .true.) /= 'longer|4') error stop 4
  call clock()
  count = -1
  call clock(count)
  if (count < 0) error stop 5
contains
  function numbers(i, third, width, y)
    integer, intent(in) :: i(2)
    integer(8), intent(in), optional :: third(2)
    integer, intent(in), optional :: width
    real, intent(in), optional :: y(2)
    integer :: numbers(8)
    numbers = [integer :: max(i, 3, third), min(i, 3, a7=third), ishftc(i, 1, width), aimag(cmplx(i, y))]
  end function

  function strings(text, third, back)
    character(*), intent(in) :: text
    character(*), intent(in), optional :: third
    logical, intent(in), optional :: back
    character(:), allocatable :: strings
    strings = max(text, 'b', third) // '|' // achar(48 + index(text, 'b', back))
  end function

  subroutine clock(count, text)
    integer, intent(out), optional :: count
    character(*), intent(out), optional :: text
    integer :: length, status
    call system_clock(count)
    call date_and_time(zone=text)
    call get_command_argument(0, text, length, status)
    if (length < 1 .or. status /= 0) error stop 6
  end subroutine
end program

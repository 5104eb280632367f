! SPLIT and TOKENIZE, and the value that TRIM gives.
program tokens
  implicit none
  character(9) :: line = 'a,,bcd;e '
  character(:), allocatable :: words(:), marks(:)
  integer, allocatable :: first(:), last(:)
  integer :: position

  position = 3
  call split(line, ',;', position)
  if (position /= 7) error stop 1
  call split(line, ',;', position)
  if (position /= 10) error stop 2
  position = 7
  call split(line, ',;', position, back=.true.)
  if (position /= 3) error stop 3

  call tokenize(line, ',;', words, marks)
  if (len(words) /= 3 .or. any(words /= ['a  ', '   ', 'bcd', 'e  '])) error stop 4
  if (len(marks) /= 1 .or. any(marks /= [',', ',', ';'])) error stop 5
  call tokenize(line, ',;', first, last)
  if (any(first /= [1, 3, 4, 8]) .or. any(last /= [1, 2, 6, 9])) error stop 6
  call tokenize(line(:0), ',', words)
  if (size(words) /= 1 .or. len(words) /= 0) error stop 7

  call overwrite(trim(line), line)
contains
  subroutine overwrite(before, variable)
    character(*) :: before, variable
    variable = ''
    if (before /= 'a,,bcd;e' .or. len(before) /= 8) error stop 8
  end subroutine
end program

program wide_characters
  implicit none
  character(3, kind=4) :: text, back
  character(8, kind=4) :: internal
  character(8) :: bytes
  integer :: n

  text = char(228, 4) // char(8364, 4) // 4_'z'
  open (10, file='text', encoding='utf-8')
  write (10, '(a)') text
  rewind 10
  read (10, '(a)') back
  call check(back == text, 'UTF-8 both ways')
  close (10)
  open (10, file='text')
  read (10, '(a)') bytes
  call expect(bytes, char(195) // char(164) // char(226) // char(130) // char(172) // 'z')
  write (internal, '(a, i3)') text, 42
  read (internal, '(3x, i3)') n
  call check(internal == text // 4_' 42' .and. n == 42, 'an internal file of kind 4')
contains
  include 'support/checks.inc'
end program

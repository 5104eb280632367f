program free_continuation
  character(:), allocatable :: s
  inte&
    &ger :: n; n = 1 + & ! a comment after the ampersand
    ! and one between the lines

    2
  s = 'one & ! two &
    ! still a comment
    &three'
  if (n /= 3) stop 1
  if (s /= 'one & ! two three') stop 2
  s = 'it'&
    &'s'
  if (s /= "it's") stop 3
  goto 10; stop 4; 10 continue
end

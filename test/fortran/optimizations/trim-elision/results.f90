! flags: -fenable=trim-elision -Minfo=trim-elision
program results
  character(8) :: s, t
  character(:), allocatable :: grown
  s = '  ab c'
  t = trim(adjustl(s))  ! remark: trim-elision:
  if (t /= 'ab c') error stop 1
  if (trim(s) /= s .or. adjustl(s) /= t) error stop 2  ! remark: trim-elision:
  grown = trim(t) // trim(adjustl(s))  ! remark: trim-elision:
  if (grown /= 'ab cab c' .or. len(grown) /= 8) error stop 3
  grown = trim(grown(3:6))  ! remark: trim-elision:
  if (grown /= ' cab' .or. len(grown) /= 4) error stop 4
  s = adjustl(s)  ! remark: trim-elision:
  if (s /= t .or. index(trim(s), 'c ') /= 0 .or. len_trim(adjustl(' ' // s)) /= 4) error stop 5
end program

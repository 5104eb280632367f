! flags: -fenable=inline-string-comparison -Minfo=inline-string-comparison
program results
  character(11) :: s
  character(40) :: long
  integer :: i
  do i = 1, len(s)
    s = 'abc'
    long = s
    if (s /= 'abc' .or. .not. long == s) error stop 1  ! remark: inline-string-comparison:
    s(i:i) = 'x'
    if (s == 'abc' .or. 'abc' == s) error stop 2  ! remark: inline-string-comparison:
    if (long == s .or. s(:i) == long(:i)) error stop 3  ! remark: inline-string-comparison:
    if (s(i + 1:i) /= long(4:i)) error stop 4
  end do
end program

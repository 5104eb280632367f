! flags: -fenable=search-tables -Minfo=search-tables
program results
  character(6) :: s
  character :: c
  s = '1+2-3' // char(200)
  if (scan(s, '+-') /= 2 .or. scan(s, '+-', back=.true.) /= 4) error stop 1  ! remark: search-tables:
  if (verify(s, '123+-') /= 6 .or. verify(s(:5), '123+-') /= 0) error stop 2  ! remark: search-tables:
  c = s(3:3)
  if (index('0122', c) /= 3 .or. scan(c, 'ab') /= 0 .or. verify(c, 'ab') /= 1) error stop 3  ! remark: search-tables:
  if (scan(s(2:1), '+-') /= 0) error stop 4
end program

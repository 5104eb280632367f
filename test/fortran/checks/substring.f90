! flags: -Mbounds
! exit: 2
! stderr: Substring (2:6) out of range for s, whose length is 5
! stderr: substring.f90
program substring
  character(5) :: s
  n = 6
  s(n + 3:n) = ''
  s(2:n) = ''
end program

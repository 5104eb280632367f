! Spellings that older compilers accept.
program old_spellings
  implicit none
  integer, a(5)
  integer b /3/
  logical yes
  parameter n = 2
  a = [1:3, 10:4:-6]
  if (a(3) /= 3 .or. a(4) /= 10 .or. a(5) /= 4) stop 1
  yes = .t. .a. .n. .f.
  if (yes .xor. b <> n) stop 2
  if (2.0 ** -n * -4 /= -1.0) stop 3
end program

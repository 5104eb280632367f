! driver: flang
program escaped_characters
  if (4_'\x41\u20ac\U0001F600' /= 4_'A' // char(8364, 4) // char(128512, 4)) error stop 1
  if ('\u20ac' /= char(226) // char(130) // char(172)) error stop 2
  if ('\user' /= 'user') error stop 3
end program

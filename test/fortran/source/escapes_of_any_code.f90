! flags: -fbackslash
program escapes_of_any_code
  character(kind=4, len=*), parameter :: text = 4_'\U7ABCDEF0\uD83D\uDE00\u0100x'
  if (len(text) /= 5) error stop 1
  if (any(transfer(text, [0]) /= [int(z'7ABCDEF0'), int(z'D83D'), int(z'DE00'), 256, 120])) error stop 2
  if ('\u20AC' /= char(226) // char(130) // char(172)) error stop 3
end program

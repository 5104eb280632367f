program undefined_character
  character :: answer
  if (answer == 'y') print *, 'yes'  ! mistake: answer is used before
end program

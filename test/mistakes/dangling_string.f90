program dangling_string
  character(:), allocatable, target :: text
  character(:), pointer :: word
  text = 'one two'
  word => text(5:)
  text = text // ' three'
  print *, word  ! mistake: target of word no longer
end program

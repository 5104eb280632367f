program io_past_the_end
  open (10, status='scratch')
  read (10, *) n  ! mistake: nd of file
end program

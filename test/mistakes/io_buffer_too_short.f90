program io_buffer_too_short
  character(4) :: text
  write (text, '(a, i0)') 'step', 10  ! mistake: FIO-F
end program

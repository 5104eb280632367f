program call_string_too_short
  character(4) :: label
  call set_title(label)  ! mistake: label, has 4 bytes, but the dummy title has 12
end program

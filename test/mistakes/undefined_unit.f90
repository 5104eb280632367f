program undefined_unit
  integer :: unit
  write (unit, *) 'lost'  ! mistake: unit is used before
end program

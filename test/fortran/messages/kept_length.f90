! flags: -Wall
! action: compile
subroutine kept_length(name, fixed)
  character(:), allocatable :: name
  character(8) :: fixed
  write (name, '(i0)') 7   ! warning: 'name' keeps a greater length
  write (name(:), '(i0)') 7
  write (fixed, '(i0)') 7
end subroutine

! action: compile
! ir: call .*alloc
subroutine overflowed_length(text)
  character(huge(1_8)) :: text
  call show(text // 'x')
end subroutine

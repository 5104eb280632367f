program undefined_intent_out_left
  integer :: status
  status = 0
  call work(status)
  if (status /= 0) stop 1  ! mistake: status is used before
contains
  subroutine work(info)
    integer, intent(out) :: info
    if (command_argument_count() > 0) info = 1
  end subroutine
end program

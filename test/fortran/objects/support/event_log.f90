! A log of the calls that final subroutines and defined assignments have had.
module event_log
  implicit none
  character(400), private :: events = ''
contains
  subroutine note(word, number)
    character(*), intent(in) :: word
    integer, intent(in) :: number
    character(12) :: digits
    write (digits, '(i0)') number
    events = trim(events) // ' ' // word // trim(digits)
  end subroutine

  ! Requires these events since the last call, and no others.
  subroutine expect(case, wanted)
    character(*), intent(in) :: case, wanted
    if (adjustl(events) /= wanted) then
      print '(6a)', case, ': got "', trim(adjustl(events)), '", not "', wanted, '"'
      error stop
    end if
    events = ''
  end subroutine
end module

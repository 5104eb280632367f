! Old programs guard one operand of .AND. or .OR. with the one before it.
program guarded_conditions
  implicit none
  call check(0)
contains
  subroutine check(divisor, extra)
    integer, intent(in) :: divisor
    integer, intent(in), optional :: extra
    if (present(extra) .and. extra > 0) error stop 1
    if (.not. (divisor == 0 .or. 10 / divisor > 1)) error stop 2
  end subroutine
end program

subroutine loops(n)
  integer :: n, i, v(2)
  complex :: z
  real, allocatable :: growing(:)
  exit                     ! error: EXIT is not inside a DO loop
  do z = 1, 2              ! error: scalar integer or real variable
  end do
  do i = 1, n, 0           ! error: must not be zero
  end do
  do i = 1, v              ! error: must be a scalar
  end do
  do i = 1, n
    i = 2                  ! error: index of a loop around this
    cycle outer            ! error: not inside a construct named 'outer'
  end do
  choice: if (n > 0) then
    cycle choice           ! error: is not a DO loop
  end if choice
  n: do                    ! error: cannot name a construct
  end do n
  do concurrent (i = 1:n) local(growing)  ! error: not a variable that can be LOCAL
    exit                   ! error: EXIT cannot leave
    return                 ! error: RETURN cannot leave
    call unknown           ! error: is not pure
  end do
end subroutine

pure function halts(n)
  integer, intent(in) :: n
  halts = n
  stop                     ! error: STOP is not allowed in a pure procedure
  return 1                 ! error: only a subroutine can take an alternate return
end function

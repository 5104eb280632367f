subroutine sequence(n, x, text, pieces)
  integer :: n
  real :: x(n, 2)
  character(*) :: text
  character(2) :: pieces(3)
  x = len(text) + len_trim(pieces(3))
  return
entry nothing(n, x, *)
  return 1
end subroutine

character(*) function padded(action)
  real, external :: action
  write (padded, '(f3.1)') action(0.0)
end function

subroutine described(x, extra)
  class(*), intent(in) :: x(:)
  integer, optional :: extra(2)
  if (size(x) /= 2 .or. present(extra)) error stop 9
end subroutine

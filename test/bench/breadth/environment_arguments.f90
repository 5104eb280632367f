! Measures GET_ENVIRONMENT_VARIABLE, GET_COMMAND_ARGUMENT and SELECTED_REAL_KIND at run time.
program environment_arguments
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 880000
  character(256) :: text
  integer(i8) :: s
  integer :: r, n, status
  s = 0
  do r = 1, nrep
    call get_environment_variable('NO_SUCH_VARIABLE', text, n, status)
    s = s + status
    call get_command_argument(0, text, n)
    s = s + min(n, 1) + selected_real_kind(mod(r, 10) + 6) + selected_int_kind(mod(r, 18))
  end do
  print '(i0)', s
end program

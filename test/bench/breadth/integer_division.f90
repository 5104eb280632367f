! Measures division, MOD and MODULO of INTEGER(8) by a variable, as in modular arithmetic.
program integer_division
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 21000
  integer(i8) :: p, x, s
  integer :: r, i
  p = 1000003 + command_argument_count()
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      x = int(i, i8)*(r + 77)
      s = s + mod(x, p) + modulo(500000 - x, p) + x/(i + 1)
    end do
  end do
  print '(i0)', s
end program

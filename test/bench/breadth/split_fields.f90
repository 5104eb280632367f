! Measures splitting a line with INDEX, SCAN, VERIFY, ADJUSTL and ADJUSTR.
program split_fields
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 280000
  character(120) :: line
  character(20) :: field
  integer(i8) :: s
  integer :: r, first, last
  line = 'alpha,  12.5 , beta gamma,7,  x,  1e-3, the last field, 42,'
  s = 0
  do r = 1, nrep
    line(26:26) = ','
    line(27:27) = achar(48 + mod(r, 10))
    first = 1
    do
      last = first + index(line(first:), ',') - 1
      if (last < first) exit
      field = adjustl(line(first:last - 1))
      if (verify(trim(field), '0123456789.e-') == 0) s = s + scan(field, '.e')
      field = adjustr(field)
      s = s + ichar(field(20:20))
      first = last + 1
    end do
  end do
  print '(i0)', s
end program

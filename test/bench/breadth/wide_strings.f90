! Measures comparison, INDEX, SCAN, TRIM and concatenation of CHARACTER(KIND=4).
program wide_strings
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 190000
  integer, parameter :: ucs = selected_char_kind('ISO_10646')
  character(200, ucs) :: a, b
  character(:, ucs), allocatable :: c
  character(200) :: plain
  integer(i8) :: s
  integer :: r
  plain = repeat('some words ', 9)//'end'
  s = 0
  do r = 1, nrep
    a = plain
    a(50:50) = char(900 + mod(r, 50), ucs)
    b = adjustl(a)
    c = trim(a)//ucs_'/'//trim(b)
    if (a == b) s = s + 1
    if (a < c) s = s + 1
    s = s + index(c, ucs_'end') + scan(c, ucs_'/;') + len_trim(b) + verify(a, ucs_'somewrd ')
  end do
  print '(i0)', s
end program

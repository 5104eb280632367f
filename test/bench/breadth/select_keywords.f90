! Measures SELECT CASE on strings.
program select_keywords
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 2600000
  character(12) :: words(10) = [character(12) :: 'begin', 'end', 'if', 'while', 'value', 'x', 'return', 'function', 'y1', 'else']
  integer(i8) :: s
  integer :: r
  s = 0
  do r = 1, nrep
    select case (trim(words(mod(7*r, 10) + 1)))
    case ('begin', 'end')
      s = s + 1
    case ('if', 'then', 'else', 'while', 'until')
      s = s + 2
    case ('function', 'procedure', 'return')
      s = s + 3
    case ('x':'xzz')
      s = s + 4
    case default
      s = s + 5
    end select
  end do
  print '(i0)', s
end program

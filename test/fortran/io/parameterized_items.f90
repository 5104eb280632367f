program parameterized_items
  implicit none
  type row(n)
    integer, len :: n
    character(n) :: name
    integer :: cells(n)
  end type
  type(row(2)) :: rows(2)
  character(40) :: s = 'ab 1 2 cd 3 4'
  namelist /table/ rows

  read (s, *) rows
  write (s, '(2(a, 2i2))') rows
  call expect(s, 'ab 1 2cd 3 4')
  s = '&table rows(2)%cells(2)=9 /'
  read (s, table)
  write (s, '(2(a, 2i2))') rows
  call expect(s, 'ab 1 2cd 3 9')
contains
  include 'support/checks.inc'
end program

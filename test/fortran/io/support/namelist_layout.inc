  type point
    integer(2) :: x = 1
  end type
  type, extends(point) :: mark
    character(3) :: label = 'a"b'
  end type
  integer :: runs(9) = [1, 1, 2, 3, 3, 3, 4, 5, -6], none(0)
  integer(1) :: many(12) = [(int(i, 1), i=1, 12)]
  real :: x(4) = [0.0, -0.0, 1e20, 1e20]
  real(8) :: y(3) = [0.5d0, 0.5d0, -1d-20]
  complex :: z(2) = (1.0, 1e-9)
  logical :: on(3) = [.true., .true., .false.]
  character(2) :: words(3) = ['a ', 'a ', "b'"]
  type(point) :: points(0:1, 1)
  type(mark) :: home
  character(80) :: one, several(8)
  namelist /everything/ runs, none, many, x, y, z, on, words, points, home
  namelist /few/ on, words
  write (*, everything)
  write (*, few, delim='none')
  write (*, few, delim='apostrophe', decimal='comma')
  write (one, few)
  print '(a)', trim(one)
  several = ''
  write (several, few)
  print '(a)', (trim(several(i)), i=1, 4)

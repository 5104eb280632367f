! Statements may say what a name is in any order, and may use each other's names.
program attributes_in_any_order
  parameter (n = 3)
  dimension table(n, 0:n)
  integer table
  save table
  integer, parameter :: wide = selected_int_kind(12)
  integer(wide), parameter :: largest = huge(largest)
  character(*), parameter :: word = 'abc' // 'de'
  character :: short*2, long*(len(word) + 1), row(2)*3
  integer, parameter :: squares(2:*) = [(i*i, i = 1, n)]
  real :: filled(2, 2) = 1.5
  double precision third
  parameter (third = 1/3d0)
  enum, bind(c)
    enumerator :: red, green = 5, blue
  end enum

  if (any(lbound(table) /= [1, 0]) .or. size(table) /= 12) stop 1
  if (kind(table) /= kind(0)) stop 2
  if (largest /= 9223372036854775807_wide) stop 3
  if (len(short) /= 2 .or. len(long) /= 6 .or. len(row) /= 3) stop 4
  if (ubound(squares, 1) /= 4 .or. squares(4) /= 9) stop 5
  if (any(filled /= 1.5)) stop 6
  if (third /= 1/3d0) stop 7
  if (red /= 0 .or. blue /= 6) stop 8
end program

! flags: -funsigned -g
! sources: support/checksums.f90 support/widened.c
! ir: name: "unsigned\(kind=1\)", size: 8, encoding: DW_ATE_unsigned
program modules_files_and_c
  use checksums
  implicit none
  type(digest) :: d
  class(*), allocatable :: anything
  unsigned(8) :: l
  unsigned(1) :: b
  character(80) :: text
  integer :: status
  namelist /state/ l, d

  if (basis <= 2147483648u .or. name_of(basis) // name_of(1) /= 'ui') error stop 1
  if (widened(d%bytes(1), [65535u_2]) /= 65790u) error stop 2
  anything = basis
  select type (anything)
  type is (unsigned)
    if (anything /= basis) error stop 3
  class default
    error stop 4
  end select

  l = huge(l)
  write (text, '(i0, 1x, g0, i5.4, 1x, z2, i2)') l, basis, d, d%bytes(1)
  if (text /= '18446744073709551615 2166136261 0255 80**') error stop 5
  write (text, *) d, l
  if (text /= '  255  128  18446744073709551615') error stop 6
  l = 0u
  read (text, *) b, b, l
  if (b /= 128u .or. l /= huge(l)) error stop 7
  write (text, state)
  l = 0u
  d%bytes = 0u
  read (text, state)
  if (l /= huge(l) .or. any(d%bytes /= [255u, 128u])) error stop 8
  text = '256'
  read (text, '(i3)', iostat=status) b
  if (status <= 0) error stop 9
end program

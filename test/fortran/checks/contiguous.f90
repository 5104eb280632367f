! flags: -fcheck=contiguous
! exit: 2
! stdout: gaps next
! stderr: the target of the CONTIGUOUS pointer packed is not contiguous
program contiguous
  integer, target :: a(4, 4)
  integer, pointer :: any(:, :)
  integer, pointer, contiguous :: packed(:, :)
  nullify(any)
  packed => any
  any => a(:, 2:3)
  packed => any
  any => a(1:2, 3:2)
  packed => any
  any => a(1:2, :)
  print *, 'gaps next'
  packed => any
end program

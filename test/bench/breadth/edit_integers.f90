! Measures I, B, O, Z and L editing, out and in.
program edit_integers
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 46000
  character(120) :: line
  integer(i8) :: s, big
  integer :: r, k(5)
  logical :: flag
  character(*), parameter :: form = '(i8,i10.8,b32,o12,z9.8,i20,l2)'
  s = 0
  do r = 1, nrep
    write (line, form) r, -r, 77*r, 91*r, 255*r, 1000003_i8*r*r, mod(r, 3) == 0
    read (line, form) k, big, flag
    s = s + sum(k) + mod(big, 1000_i8) + merge(1, 0, flag)
  end do
  print '(i0)', s
end program

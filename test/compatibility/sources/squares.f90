program squares
  integer, allocatable :: n(:)
  character(5) :: word = 'total'
  n = [(i, i = 1, 4)]
  where (n > 2) n = n**2
  print '(a, 1x, i0, f5.1)', word, sum(n), abs(cmplx(n(1), n(2))**2)
end program

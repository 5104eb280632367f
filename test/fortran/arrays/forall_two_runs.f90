! A FORALL that reads what it assigns, whether or not its subscripts and masks do too.
program forall_two_runs
  implicit none
  character(4) :: words(3) = ['abcd', 'efgh', 'ijkl']
  integer :: a(6), m(3,3), i, j
  a = [1, 2, 3, 4, 5, 6]
  forall (i = 6:2:-2, a(i) > 2) a(i) = a(i - 2 + 6*(2/i)) + a(7 - i)
  if (any(a /= [1, 2, 3, 5, 5, 5])) error stop 1
  a = [2, 3, 1, 6, 4, 5]
  forall (i = 1:6) a(a(i)) = i
  if (any(a /= [3, 1, 2, 5, 6, 4])) error stop 2
  forall (i = 2:6, a(i - 1) < 5) a(i) = a(i - 1) + 5
  if (any(a /= [3, 8, 6, 7, 6, 4])) error stop 3
  m = reshape([(i, i = 1, 9)], [3, 3])
  forall (i = 1:3)
    forall (j = 1:i, m(j,i) /= 4) m(i,j) = m(j,i) + m(1,1)
    m(1,i) = m(1,4 - i)
  end forall
  if (any([m] /= [7, 2, 8, 4, 6, 9, 2, 8, 10])) error stop 4
  forall (i = 1:a(6) - 4) a(i) = a(i + 1)
  if (a(1) /= 3) error stop 5
  m = reshape([(i, i = 1, 9)], [3, 3])
  forall (j = 1:3) m(j:, j) = m(:4 - j, 4 - j)
  forall (j = 1:2) m([3, 1], j) = m(1, 3 - j)
  if (any([m] /= [4, 8, 4, 7, 4, 7, 7, 8, 1])) error stop 6
  forall (i = 1:3) words(i)(i:) = words(4 - i)(:3)
  if (any(words /= ['ijk ', 'eefg', 'ijab'])) error stop 7
end program

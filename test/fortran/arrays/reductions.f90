! Variables keep the folder out of it, and DIM= is also given at run time.
program reductions
  implicit none
  integer :: m(2, 3), none(0), one, two
  real :: x(4), nan, zero
  character(2) :: words(3)
  logical :: yes

  m = reshape([3, 9, 9, 1, 5, 2], [2, 3])
  one = 1; two = 2; yes = .true.; zero = 0
  if (any(sum(m, one) /= [12, 10, 7]) .or. any(sum(m, two, m < 9) /= [8, 3])) error stop 1
  if (product(m, mask=.not. yes) /= 1 .or. any(count(m > 2, two) /= [3, 1])) error stop 2
  if (any(maxloc(m) /= [2, 1]) .or. any(maxloc(m, back=yes) /= [1, 2])) error stop 3
  if (any(minloc(m, two, m > 4) /= [3, 1]) .or. any(maxloc(m, m > 10) /= 0)) error stop 4
  if (maxval(none) /= -huge(1) - 1 .or. minval(none) /= huge(1) .or. maxloc(none, 1) /= 0) error stop 5
  if (any(findloc(m, 9, two) /= [2, 1]) .or. any(findloc(m, 9, back=yes) /= [1, 2])) error stop 6
  if (.not. all(any(m == 9, one) .eqv. [yes, yes, .false.])) error stop 7
  if (iall(m(:, 1)) /= 1 .or. iany(m) /= 15 .or. iparity(m(1, :)) /= 15 .or. parity(m == 9)) error stop 8

  nan = zero/zero
  x = [nan, -1., nan, 4.]
  if (maxval(x) /= 4 .or. minloc(x, 1) /= 2 .or. maxloc(x(1:3:2), 1) /= 1) error stop 9
  if (maxval(x(1:3:2)) == maxval(x(1:3:2)) .or. maxval(x(1:0)) /= -huge(x)) error stop 10
  x = [3e30, 0., 4e30, 0.]
  if (abs(norm2(x)/5e30 - 1) > 1e-6) error stop 11

  words = ['bb', 'ca', 'ab']
  if (maxval(words) /= 'ca' .or. minloc(words // 'x', 1) /= 3) error stop 12

  if (any([matmul(m, transpose(m))] /= [115, 46, 46, 86])) error stop 13
  if (any(matmul([1, 2], m) /= [21, 11, 9]) .or. any(matmul(m, [1, 0, 2]) /= [13, 13])) error stop 14
  if (dot_product([cmplx(0, one)], [cmplx(0, two)]) /= 2) error stop 15

  if (any(pack(m, m > 4, [0, 0, 0, 7]) /= [9, 9, 5, 7])) error stop 16
  if (any([unpack([7, 8], m == 9, -m)] /= [-3, 7, 8, -1, -5, -2])) error stop 17
  if (any([reshape(m(1, :), [two, two], [0], [two, one])] /= [3, 5, 9, 0])) error stop 18
  if (any([eoshift(m, [1, -1], [7, 8], two)] /= [9, 8, 5, 9, 7, 1])) error stop 19
  if (transfer(words, 'abcd') /= 'bbca' .or. size(transfer(words, ['abcd'])) /= 2) error stop 20
end program

! driver: flang
program transfer_of_other_size
  character(5) :: word = 'hello'
  character :: letters(8)
  integer(2) :: halves(3)
  letters = '-'
  letters(:3) = transfer(word, letters)  ! warning: taken to have SIZE=3
  if (any(letters /= ['h', 'e', 'l', '-', '-', '-', '-', '-'])) error stop 1
  letters = transfer(word // '!', letters)  ! warning: gives 6 elements to a variable of 8
  if (letters(6) /= '!') error stop 2
  halves = transfer([-1, -1], halves, 4)  ! warning: taken to have SIZE=3
  if (any(halves /= -1)) error stop 3
end program

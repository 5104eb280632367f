program arithmetic_factorial
  integer :: product, i
  product = 1
  do i = 1, 20
    product = product*i  ! mistake: overflow in an operation on product
  end do
  print *, product
end program

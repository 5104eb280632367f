! flags: -fenable=subscript-promises -Minfo=subscript-promises
program results
  integer :: a(10), i, hash
  integer, volatile :: large
  large = huge(large)
  do i = 1, 5
    a(2*i - 1:2*i) = i  ! remark: subscript-promises:
  end do
  if (sum(a) /= 30) error stop 1
  hash = large
  hash = hash + a(1)
  if (hash > 0) error stop 2
end program

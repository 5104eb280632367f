program undefined_last_element
  real :: a(5)
  integer :: i
  do i = 1, 4
    a(i) = i
  end do
  print *, sum(a)  ! mistake: a is used before
end program

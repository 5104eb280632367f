! flags: -Mbounds
! exit: 2
! stderr: Subscript out of range for array t%a
! stderr: subscript=4, lower bound=-1, upper bound=3, dimension=2
program subscript
  type box
    real :: a(2, -1:3)
  end type
  type(box) :: t
  i = 4
  t%a(1, i) = 0
end program

! Initial values in runs, with gaps, through EQUIVALENCE and COMMON, and with addresses.
program static_images
  implicit none
  type :: cell
    integer :: tag = 7
    real :: pad(3) = 0
    character(3) :: name = 'a"\'
  end type
  type(cell), save :: cells(1000)
  real :: zeros(10000000), ones(100000)
  integer :: sparse(100), whole(4), part(2), first, last
  integer, target, save :: goal(3) = [1, 2, 3]
  integer, pointer :: middle => goal(2)
  common /shared/ first, last
  equivalence (whole(3), part)
  data zeros /10000000*0.0/, ones /100000*1.0/
  data sparse(2), sparse(4), sparse(99) /2, 4, 99/
  data whole(1) /1/, part /3, 4/

  if (any(zeros /= 0) .or. any(ones /= 1)) error stop 1
  if (sparse(2) + sparse(4) + sparse(99) /= 105) error stop 2
  if (whole(1) /= 1 .or. whole(4) /= 4) error stop 3
  if (cells(1000)%tag /= 7 .or. cells(500)%name /= 'a"\') error stop 4
  if (middle /= 2) error stop 5
  if (first /= 11 .or. last /= 22) error stop 6
end program

block data
  common /shared/ i, j, more(10)
  data i, j /11, 22/
end block data
! ir: \[40000000 x i8\] zeroinitializer
! ir: ^@shared_ = (dso_local )?global

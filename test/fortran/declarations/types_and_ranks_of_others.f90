program types_and_ranks_of_others
  implicit none
  type base
    integer(2) :: id = 3
  end type
  type(base) :: b
  real(8) :: matrix(2, 3) = 1
  typeof(matrix), allocatable, rank(rank(matrix)) :: copy
  typeof(b%id), rank(0) :: small
  classof(b), allocatable :: open
  copy = matrix
  allocate (open)
  if (kind(copy) /= 8 .or. any(shape(copy) /= [2, 3])) stop 1
  if (kind(small) /= 2 .or. open%id /= 3) stop 2
  call lengths('four', matrix)
contains
  subroutine lengths(text, a)
    character(*) :: text
    real(8), rank(2) :: a
    typeof(text) :: other
    if (len(other) /= 4 .or. size(a, 2) /= 3) stop 3
  end subroutine
end program

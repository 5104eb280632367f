! Several iterations' masks read one element, which one of them assigns.
program forall_mask_reads_target
  implicit none
  type :: cell
    integer :: value
  end type
  type :: link
    integer, pointer :: to
  end type
  type(link) :: links(6)
  integer, target :: targets(3)
  integer :: a(6), pairs(6), i, j
  character :: letters(3)
  type(cell) :: cells(3)

  a = [(i, i = 1, 6)]
  forall (i = 1:6, j = 1:8, a(i) == j) a(i) = j + 1
  if (any(a /= [2, 3, 4, 5, 6, 7])) error stop 1

  a = [(i, i = 1, 6)]
  forall (i = 1:6, j = 1:8, a(i) == j) a(i) = a(7 - i)
  if (any(a /= [6, 5, 4, 3, 2, 1])) error stop 2

  a = 1
  forall (i = 1:6, a(1) == i) a(1) = i + 1
  if (a(1) /= 2) error stop 3

  a = [1, 3, 5, 0, 0, 0]
  pairs = [1, 1, 2, 2, 3, 3]
  forall (i = 1:6, a(pairs(i)) == i) a(pairs(i)) = i + 1
  if (any(a(:3) /= [2, 4, 6])) error stop 4

  letters = ['a', 'm', 'y']
  forall (i = 1:3, j = iachar('a'):iachar('z'), letters(i) == achar(j)) letters(i) = achar(j + 1)
  if (any(letters /= ['b', 'n', 'z'])) error stop 5

  cells%value = [1, 2, 3]
  forall (i = 1:3, j = 1:9, cells(i)%value == j) cells(i)%value = 2*j
  if (any(cells%value /= [2, 4, 6])) error stop 6

  targets = [1, 3, 5]
  do i = 1, 6
    links(i)%to => targets(pairs(i))
  end do
  forall (i = 1:6, links(i)%to == i) links(i)%to = i + 1
  if (any(targets /= [2, 4, 6])) error stop 7

  ! Under WHERE, each iteration assigns another part of one section.
  a = [(i, i = 1, 6)]
  forall (i = 1:3)
    where ([1, 2, 3] == i) a(1:3) = cshift(a(1:3), -1)
  end forall
  if (any(a(:3) /= [3, 1, 2])) error stop 8

  ! Few of the combinations are active.
  a = [(i, i = 1, 6)]
  pairs = [2, 3, 4, 5, 6, 1]
  forall (i = 1:6, j = 1:6, pairs(j) == i) a(i) = a(j)
  if (any(a /= [6, 1, 2, 3, 4, 5])) error stop 9
end program

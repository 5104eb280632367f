program where_and_forall
  implicit none
  type link
    integer, pointer :: to
  end type
  integer :: a(6), b(6), m(3, 3), ends(3), i, j
  integer, target :: values(3) = [1, 2, 3]
  type(link) :: links(3)
  character(3) :: words(3)

  ! Masks are fixed when their statement runs, whatever the block then does to them.
  a = [1, 2, 3, 4, 5, 6]
  b = 0
  where (a > 2)
    a = 6 - a
    where (a > 0)
      b = 12/a
    elsewhere
      b = -1
    end where
    b = b + 100
  elsewhere (a == 1)
    b = 7
  elsewhere
    b = sum(a)
  end where
  if (any(a /= [1, 2, 3, 2, 1, 0]) .or. any(b /= [7, 9, 104, 106, 112, 99])) error stop 1

  a = [2, 3, 4, 5, 6, 1]
  forall (i = 1:6) a(a(i)) = i
  if (any(a /= [6, 1, 2, 3, 4, 5])) error stop 2

  m = reshape([(i, i = 1, 9)], [3, 3])
  ends = [1, 2, 3]
  forall (i = 1:3, m(i, i) > 1)
    m(i, i) = 0
    forall (j = 1:ends(i))
      m(i, j) = m(j, i)
    end forall
    where (m(i, :) == 0)
      m(i, :) = -i
    elsewhere
      m(i, :) = 10*m(i, :)
    end where
  end forall
  if (any([m] /= [1, 40, 70, 4, -2, 80, 7, 80, -3])) error stop 3

  forall (i = 1:3) links(i)%to => values(i)
  forall (i = 1:3) links(i)%to => links(4 - i)%to
  if (links(1)%to /= 3 .or. links(3)%to /= 1) error stop 4

  words = ['abc', 'def', 'ghi']
  forall (i = 1:3) words(i)(1:i) = words(4 - i)
  if (any(words /= ['gbc', 'def', 'abc'])) error stop 5
end program

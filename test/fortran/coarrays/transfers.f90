! Like every run test here, this passes on any number of images.
module stored
  implicit none
  integer :: table(4, 5)[*] = 7
end module

program transfers
  use stored
  implicit none
  type :: point
    integer :: id
    real(8) :: at(2)
  end type
  integer :: me, next, last, i, scalar[*], line(10)[*]
  real(8), allocatable :: field(:, :)[:], copy(:, :)
  character(6) :: words(3)[*]
  complex :: z[*]
  type(point) :: points(3)[*]
  me = this_image()
  next = modulo(me, num_images()) + 1
  last = modulo(me - 2, num_images()) + 1
  if (any(table(:, :)[next] /= 7)) error stop 1
  allocate(field(0:9, 1000)[*], source=real(me, 8))
  scalar = me
  line = [(100 * me + i, i = 1, 10)]
  words = 'abcdef'
  z = cmplx(me, -me)
  points = point(me, [1, 2])
  sync all
  if (scalar[next] /= next) error stop 2
  if (any(line(9:3:-3)[next] /= 100 * next + [9, 6, 3])) error stop 3
  if (any(line([4, 1, 8])[next] /= 100 * next + [4, 1, 8])) error stop 4
  if (z[next]%im /= -next) error stop 5
  if (any(points(:)[next]%id /= next) .or. any(points(:)[next]%at(2) /= 2)) error stop 6
  copy = field(1:8:3, :)[next]
  if (any(shape(copy) /= [3, 1000]) .or. any(copy /= next)) error stop 7
  if (sum(line(1:0)[next]) /= 0) error stop 8
  sync all

  scalar[next] = 2.5 * me
  table(2, :)[next] = me
  table([4, 1], 2:3)[next] = reshape([1, 2, 3, 4], [2, 2])
  field(9:0:-9, :)[next] = -field(1:2, :)
  words(1)[next] = 'xy'
  words(2:3)[next](2:3) = 'PQR'
  points(2)[next] = point(-me, 0)
  line(2:10)[me] = line(1:9)
  if (scalar[next] /= int(2.5 * me)) error stop 9
  sync all
  if (scalar /= int(2.5 * last) .or. any(table(2, :) /= last)) error stop 10
  if (any(table(:, 3) /= [4, last, 7, 3])) error stop 11
  if (any(field(0, :) /= -last) .or. any(field(1:8, :) /= me)) error stop 12
  if (any(words /= ['xy    ', 'aPQdef', 'aPQdef'])) error stop 13
  if (any(points%id /= [me, -last, me])) error stop 14
  if (any(line /= 100 * me + [1, (i, i = 1, 9)])) error stop 15
  line = 0
  sync all

  call raise(line(1:2)[next])
  words(1) = '42'
  read (words(1), *) line(3)[next]
  where ([.true., .false.]) line(4:5)[next] = 9
  forall (i = 6:7) line(i)[next] = i
  sync images (*)
  if (any(line /= [1, 1, 42, 9, 0, 6, 7, 0, 0, 0])) error stop 16
  sync all
  forall (i = 2:4) line(i)[next] = line(i - 1)[next]
  forall (i = 1:2) line([5, 6] + 2 * i)[next] = line(2 * i + 2:2 * i + 3)[next]
  forall (i = 1:1)
    where (line(1:2)[next] == [0, 1]) line(1:2)[next] = line(3:4)[next]
  end forall
  sync all
  if (any(line /= [1, 42, 1, 42, 0, 6, 42, 0, 6, 7])) error stop 61
  deallocate(field)
contains
  subroutine raise(values)
    integer :: values(:)
    values = values + 1
  end subroutine
end program

! Every form of object in DATA, with values that run across objects.
program data_objects
  implicit none
  type point
    integer :: id
    real :: xy(2)
    character(4) :: name
  end type
  integer, parameter :: three = 3, picks(2) = [4, 1]
  integer :: i, j, a(3), b(2), triangle(3, 3), strided(6), picked(4), empty(0), after
  character(6) :: word, letters, names(2)
  type(point) :: p(3), q
  complex :: z
  integer, pointer :: nothing, rows(:)
  data a, b /1, three*2, -5/
  data ((triangle(i, j), i = 1, j), j = 1, 3) /1, 2*2, 3*3/
  data strided(5:1:-2), strided(2::2) /5, 3, 1, 3*0/
  data picked(picks) /40, 10/
  data empty, (a(i), i = 1, 0), after /0*9, 7/
  data word(1:2), word(3:) /'abXX', 'c'/
  data (letters(i:i), i = 1, 6) /2*'x', 4*'y'/
  data names(:)(2:3) /'ab', 'cd'/
  data p%id /1, 2, 3/, (p(i)%xy, i = 2, 3) /1, 2, 3, 4/, p(3)%name(2:) /'end'/
  data q /point(9, [1.5, 2.5], 'q')/
  data z%im, z%re /2, 1/
  data nothing, rows /2*null()/
  if (any(a /= [1, 2, 2]) .or. any(b /= [2, -5])) stop 1
  if (triangle(1, 1) /= 1 .or. any(triangle(:2, 2) /= 2) .or. any(triangle(:, 3) /= 3)) stop 2
  if (any(strided /= [1, 0, 3, 0, 5, 0])) stop 3
  if (picked(1) /= 10 .or. picked(4) /= 40 .or. after /= 7) stop 4
  if (word /= 'abc' .or. letters /= 'xxyyyy' .or. names(2)(2:3) /= 'cd') stop 5
  if (any(p%id /= [1, 2, 3]) .or. any(p(3)%xy /= [3, 4]) .or. p(3)%name(2:) /= 'end') stop 6
  if (q%id /= 9 .or. q%xy(2) /= 2.5 .or. q%name /= 'q') stop 7
  if (z /= (1, 2)) stop 8
  if (associated(nothing) .or. associated(rows)) stop 9
end program

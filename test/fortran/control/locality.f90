! Each iteration has its own LOCAL and LOCAL_INIT variables, and leaves those outside alone.
program locality
  implicit none
  integer :: work(0:2) = [1, 2, 3]
  character(3) :: text = 'abc'
  call iterate(work, text)
  if (any(work /= [1, 2, 3]) .or. text /= 'abc') stop 1
contains
  subroutine iterate(work, text)
    integer :: work(-1:)
    character(*) :: text
    integer :: i, square, total, results(3)
    integer, target :: one = 1, two = 2
    integer, pointer :: p
    square = -1
    total = 0
    p => one
    do concurrent (i = 1:3) local(square) local_init(work, text, p) shared(results) reduce(+:total)
      square = i * i
      work(-1) = work(-1) + square
      text(i:i) = ' '
      results(i) = 100 * work(-1) + 10 * len_trim(text) + p
      p => two
      if (i == 2) cycle
      total = total + square
    end do
    if (any(results /= [231, 531, 1021]) .or. total /= 10) stop 2
    if (square /= -1 .or. .not. associated(p, one)) stop 3
  end subroutine
end program

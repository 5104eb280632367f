! Measures arithmetic, clipping and a histogram of INTEGER(1) and INTEGER(2) arrays.
program byte_images
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 2400
  integer(1), allocatable :: a(:,:), b(:,:)
  integer(2), allocatable :: w(:,:)
  integer :: r, i, j, tally(0:127)
  integer(i8) :: s
  a = reshape([(int(mod(7*i, 120), 1), i = 1, 65536)], [256, 256])
  tally = 0
  s = 0
  do r = 1, nrep
    w = int(a, 2)*3_2 + int(mod(r, 50), 2)
    b = int(min(w/2_2, 127_2), 1)
    do j = 1, 256, 8
      do i = 1, 256
        tally(b(i,j)) = tally(b(i,j)) + 1
      end do
    end do
    s = s + maxval(w) + count(b > 60_1) + minval(b)
  end do
  print '(i0,1x,i0)', s, tally(60)
end program

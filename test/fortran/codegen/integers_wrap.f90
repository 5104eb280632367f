! Integer arithmetic wraps round, unless it serves as a subscript or a bound.
program integers_wrap
  implicit none
  integer, volatile :: opaque = huge(1)
  integer :: most, least, i, h, counts(0:7), table(7), v(3)
  integer(8) :: wide
  integer(1) :: small
  integer :: scramble, x
  scramble(x) = x*1103515245 + 12345

  most = opaque
  least = most + 1
  if (least > most) error stop 1
  if (abs(least) >= 0) error stop 2
  if (-least > 0) error stop 3
  if (most*2/2 /= -1) error stop 4
  if (most**2 /= 1) error stop 5
  if (2**(most - (huge(1) - 31)) /= least) error stop 6
  if (shiftl(most, 1) /= -2) error stop 7
  if (int(most + 1, 8) /= -2147483648_8) error stop 8
  if (int(most, 1) /= -1) error stop 9
  if (sign(least, 1) /= least .or. dim(most, -1) /= least) error stop 10
  v = [most, 1, 0]
  if (sum(v) > 0 .or. product(v(:2) + 1) /= 0) error stop 11
  if (dot_product(v, [2, 0, 0]) /= -2) error stop 12
  if (any(matmul(reshape(v, [1, 3]), [1, 1, 1]) > 0)) error stop 13
  if (any(v + most > 0 .neqv. [.false., .false., .true.])) error stop 14
  if (scramble(2) /= -2087924461) error stop 15

  ! Doubling until the sign changes.
  h = 1
  i = 0
  do while (h > 0)
    h = h + h
    i = i + 1
  end do
  if (i /= 31) error stop 16
  small = 100
  i = 0
  do while (small > 0)
    small = small + 1_1
    i = i + 1
  end do
  if (i /= 28) error stop 17

  ! Hashes that choose an element.
  counts = 0
  wide = 88172645463325252_8
  do i = 1, 5
    wide = wide*6364136223846793005_8 + 1442695040888963407_8
    counts(modulo(wide, 8_8)) = counts(modulo(wide, 8_8)) + 1
  end do
  if (sum(counts) /= 5) error stop 18
  table = [(i, i = 1, 7)]
  if (table(most*5 - most*5/7*7 + 1) /= 5) error stop 19
  if (bucket([120, 121, 122, 123, 124, 125, 126, 127], table) /= 3) error stop 20
  call check_host()
contains
  integer function bucket(codes, table)
    integer, intent(in) :: codes(:), table(7)
    integer :: h, i
    h = 5381
    do i = 1, size(codes)
      h = h*33 + codes(i)
    end do
    if (h < 0) h = -h
    h = mod(h, 7) + 1
    bucket = table(h)
  end function

  subroutine check_host()
    if (most + 1 > most) error stop 21
  end subroutine
end program

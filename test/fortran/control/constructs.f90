! EXIT and CYCLE find their constructs; BLOCK and ASSOCIATE have names of their own.
program constructs
  implicit none
  integer :: i, j, n, a(-1:4)
  n = 0
  outer: do i = 1, 5
    j = 0
    do while (.true.)
      j = j + 1
      if (j == 2) cycle
      if (j > i) cycle outer
      if (i == 4) exit outer
      n = n + 1
    end do
  end do outer
  if (n /= 4 .or. i /= 4) stop 1
  choice: if (n == 4) then
    if (i == 4) exit choice
    stop 2
  end if choice
  inner: block
    real :: n
    n = 0.5
    if (n > 0) exit inner
    stop 3
  end block inner
  if (n /= 4) stop 4
  a = 0
  do concurrent (i = -1:4, i /= 2)
    if (i == 3) cycle
    a(i) = i
  end do
  if (any(a /= [-1, 0, 1, 0, 0, 4]) .or. i /= 4) stop 5
  associate (whole => a, odd => a(::2), next => n + 1)
    n = 0
    odd = 7
    if (lbound(whole, 1) /= -1 .or. lbound(odd, 1) /= 1 .or. next /= 5) stop 6
  end associate
  if (any(a /= [7, 0, 7, 0, 7, 4])) stop 7
end program

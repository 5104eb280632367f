! flags: -O2 -Minfo=vect
! processor: x86_64
! action: compile
subroutine extremes(a, b, n, s)
  real :: a(n), b(n), s(4)
  s(1) = maxval(a - b)  ! remark: vectorized loop
  s(2) = minval(a)  ! remark: vectorized loop
  do i = 1, n; s(3) = min(s(3), a(i)/b(i)); end do  ! remark: vectorized loop
  do i = 1, n; s(4) = max(abs(a(i)), s(4)); end do  ! remark: vectorized loop
end subroutine

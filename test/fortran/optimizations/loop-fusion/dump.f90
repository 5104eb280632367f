! flags: -fenable=loop-fusion -Minfo=loop-fusion -fdump-procedure=fires,in_turns
! action: compile
! dump: loop-fusion
! An array statement and the DO loop after it become one loop.
subroutine fires(a, b, c, n)
  real :: a(n), b(n), c(n)
  a = 2*c
  do i = 1, n  ! remark: loop-fusion:
    b(i) = a(i) + c(i)
  end do
end subroutine

subroutine in_turns(u, v)
  real :: u(100, 100), v(100, 100)
  u = v + 1
  v(:, 1:99) = u(:, 2:100)  ! remark: loop-fusion:
end subroutine

subroutine reads_ahead(a, b, n)
  real :: a(n + 1), b(n)
  a(1:n) = 1
  do i = 1, n  ! no-remark: loop-fusion:
    b(i) = a(i + 1)
  end do
end subroutine

subroutine needs_the_total(a, n)
  real :: a(n)
  total = sum(a)
  a = a/total  ! no-remark: loop-fusion:
end subroutine

subroutine may_overlap(p, q, r)
  real, pointer :: p(:), q(:), r(:)
  p(1:9) = 1
  r(1:9) = p(1:9) + q(1:9)  ! no-remark: loop-fusion:
end subroutine

! The columns may be longer than they are declared.
subroutine may_overrun(a, n)
  real :: a(10, 20)
  a = 0
  do j = 1, 20  ! no-remark: loop-fusion:
    do i = 1, n
      a(i, j) = a(i, j) + 1
    end do
  end do
end subroutine

subroutine up_to_size(a, b, c)
  real :: a(:), b(:), c(:)
  a = 0.5*b
  do i = 1, size(a)  ! remark: loop-fusion:
    c(i) = c(i) + a(i)
  end do
end subroutine

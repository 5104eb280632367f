! flags: -fenable=loop-annotation -Minfo=loop-annotation
! action: compile
subroutine blocks(m, costly, x, n)
  real(8) :: m(3, 3, n), costly(3, 3, n), x(n)
  do i = 1, n  ! remark: loop-annotation:
    m(1, 1, i) = x(i); m(2, 1, i) = 0; m(3, 1, i) = 2*x(i)
    m(1, 2, i) = 1; m(2, 2, i) = -x(i); m(3, 2, i) = 0
    m(1, 3, i) = 0; m(2, 3, i) = x(i) + 1; m(3, 3, i) = 1
  end do
  do i = 1, n  ! no-remark: loop-annotation:
    costly(1, 1, i) = exp(x(i)); costly(2, 1, i) = 0; costly(3, 1, i) = sin(x(i))
    costly(1, 2, i) = 1; costly(2, 2, i) = -x(i); costly(3, 2, i) = 0
    costly(1, 3, i) = 0; costly(2, 3, i) = log(x(i)); costly(3, 3, i) = 1
  end do
end subroutine

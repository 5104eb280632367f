! flags: -fenable=cross-file-inlining -Minfo=cross-file-inlining -Mneginfo=cross-file-inlining
! sources: support/twice.f90 support/tied.f90
program spared
  use tied
  character :: text
  x = twice(1.0)  ! no-remark: cross-file-inlining:
  k = next()
  do i = 1, 3
    k = k + next()  ! remark: no side file has 'next' for these flags
    call show(i, text)  ! no-remark: cross-file-inlining:
    k = k + with_inner(i)  ! no-remark: cross-file-inlining:
    k = k + with_entry(i) + other_entry(i)  ! no-remark: cross-file-inlining:
    k = k + triangle(i)  ! no-remark: cross-file-inlining:
    k = k + long_loop(i)  ! no-remark: cross-file-inlining:
  end do
  if (k /= 36 .or. next() /= 5 .or. text /= '3') error stop 1
  call observes(x)
  if (x /= 8) error stop 2
end program

subroutine observes(x)
  use ieee_exceptions
  use tied
  do i = 1, 2
    x = twice(x)  ! no-remark: cross-file-inlining:
  end do
end subroutine

subroutine called_once(x)
  use tied
  x = middling(x)  ! remark: 'middling' is too long
end subroutine

subroutine entered(x, n)
  use tied
  real :: x(9)
  if (n > 0) go to 2
1 x(1) = twice(x(1))  ! remark: the code around the call of 'twice' is too long for two versions, or a jump enters it
2 if (x(1) < 100) go to 1
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
  print *, x(1), x(2), x(3), x(4), x(5), x(6), x(7), x(8), x(9)
end subroutine

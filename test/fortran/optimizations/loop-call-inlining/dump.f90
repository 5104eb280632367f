! flags: -fenable=loop-call-inlining -Minfo=loop-call-inlining -Mneginfo=loop-call-inlining
! action: compile
! dump: loop-call-inlining
! shows: CALL
elemental real function long(x)
  real, intent(in) :: x
  long = 1 + x*(2 + x*(3 + x*(4 + x*(5 + x*(6 + x*(7 + x*(8 + x*9)))))))
end function

subroutine fires(a)
  real :: a(100), long
  do i = 1, 100
    a(i) = long(a(i))  ! remark: loop-call-inlining:
  end do
end subroutine

subroutine spared(a)
  real :: a(100), long
  a(1) = long(a(1))  ! no-remark: loop-call-inlining:
  do i = 1, 100
    a(i) = long(a(i))  ! remark: loop-call-inlining not applied: the loop calls a procedure
    call elsewhere(a)
  end do
end subroutine

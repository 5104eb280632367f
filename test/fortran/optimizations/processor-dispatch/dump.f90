! flags: -fenable=processor-dispatch -Minfo=processor-dispatch
! action: compile
! processor: x86_64
! dump: processor-dispatch lower
! shows: name=(fires|copies|delegates)
subroutine fires(a, b, n)
  real :: a(n), b(n)
  do i = 1, n  ! remark: processor-dispatch:
    a(i) = a(i)*b(i) + 1
  end do
end subroutine

subroutine copies(a, b, n)
  real :: a(n), b(n)
  do i = 1, n  ! no-remark: processor-dispatch:
    a(i) = b(i)
  end do
end subroutine

subroutine delegates(a, b, n)
  real :: a(n), b(n)
  do i = 1, n  ! no-remark: processor-dispatch:
    a(i) = a(i)*b(i) + 1
  end do
  call solve(a, n)
end subroutine

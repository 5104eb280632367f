! flags: -fenable=vector-mathematics -Minfo=vector-mathematics
! action: compile
! processor: x86_64
! dump: vector-mathematics
! shows: name=(fires|spared)
subroutine fires(a)  ! remark: vector-mathematics:
  real :: a(100)
  a = sin(a)
end subroutine

subroutine spared(a)  ! no-remark: vector-mathematics:
  real(16) :: a(100)
  a = sin(a)
end subroutine

! flags: -fenable=specialize -Minfo=specialize -Mneginfo=specialize -fdump-procedure=fires,clear
! action: compile
! dump: specialize
module kernels
contains
  subroutine clear(v, n)
    integer, intent(in) :: n
    real :: v(n)
    v = 0
  end subroutine

  subroutine fires(a)
    real :: a(3)
    call clear(a, 3)  ! remark: specialize:
  end subroutine

  subroutine spared(a, n)
    real :: a(*)
    call clear(a, 100)  ! no-remark: specialize:
    call clear(a, n)  ! no-remark: specialize:
  end subroutine
end module

subroutine too_many_copies(a)
  real :: a(9)
  call double(a, 2)
  call double(a, 3)
  call double(a, 4)
  call double(a, 5)
  call double(a, 6)
  call double(a, 7)  ! remark: specialize:
  call double(a, 8)  ! no-remark: specialize:  ! remark: specialize not applied: 'double' is too long, or has too many copies
contains
  subroutine double(v, n)
    integer, intent(in) :: n
    real :: v(n)
    v = 2*v
  end subroutine
end subroutine

! action: compile
! flags: -O3 -fopenmp
subroutine asserted(n, k, a)
  integer :: k(n)
  real :: a(*)
  !dir$ ivdep
  do i = 1, n
    a(k(i)) = a(k(i)) + 1
  end do
end subroutine

subroutine in_any_order(n, k, a)
  integer :: k(n)
  real :: a(*)
  do concurrent (i = 1:n)
    a(k(i)) = a(k(i)) + 1
  end do
end subroutine

subroutine side_by_side(n, k, a)
  integer :: k(n)
  real :: a(*)
  !$omp simd
  do i = 1, n
    a(k(i)) = a(k(i)) + 1
  end do
end subroutine

subroutine unasserted(n, k, a)
  integer :: k(n)
  real :: a(*)
  do i = 1, n
    a(k(i)) = a(k(i)) + 1
  end do
end subroutine

subroutine scratch(n, k, a, b)
  integer :: k(n)
  real :: a(*), b(n)
  do concurrent (i = 1:n)
    a(k(i)) = i
    b(i) = a(k(i))
  end do
end subroutine

subroutine caller(a, b, c)
  interface
    pure subroutine harmless(x, y, z)
      real, intent(in) :: x
      real, intent(out) :: y
      real, intent(inout), target :: z
    end subroutine
    subroutine keeps(x)
      real, intent(in) :: x
    end subroutine
  end interface
  call harmless(a, b, c)
  call keeps(a)
end subroutine
! ir: declare void @harmless_\(ptr [^,]*readonly[^,]*, ptr (nocapture|captures\(none\)), ptr\)
! ir: declare void @keeps_\(ptr\)
! ir-function: asserted
! ir: store float .*llvm.access.group
! ir-function: in_any_order
! ir: store float .*llvm.access.group
! ir-function: side_by_side
! ir: store float .*llvm.access.group
! ir-function: unasserted
! ir-not: llvm.access.group
! ir-function: scratch
! ir-not: llvm.access.group

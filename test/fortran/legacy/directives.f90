! flags: -O2
! message: ALIGN is ignored
!dir$ noinline
subroutine scaled(a, n)
  integer, parameter :: width = 8
  real :: a(n)
  ! ir: llvm.loop.vectorize.width", i32 1
  !dir$ unroll(3)
  !dir$ novector
  do i = 1, n
    a(i) = 2 * a(i)
  end do
  ! ir: fadd.* <8 x float>
  !dir$ vector vectorlength(width)
  !dir$ nounroll
  do concurrent (i = 1:n)
    a(i) = a(i) + 1
  end do
end

program directives
  ! ir: align 256
  !dir$ align 256
  real :: a(20)
  !dir$ align 3
  integer :: i
  ! ir: attributes .* noinline
  a = [(i, i = 1, 20)]
  call scaled(a, 20)
  call bump(a(1))
  if (any(a /= [4, (2 * i + 1, i = 2, 20)])) stop 1
  if (mod(loc(a), 256_8) /= 0) stop 2
contains
  subroutine bump(x)
    !dir$ forceinline
    real :: x
    x = x + 1
  end
end

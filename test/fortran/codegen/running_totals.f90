! flags: -O2 -fopenmp -ffp-contract=fast
! action: compile
! A step of a running total is not fused, and only a reduction's may be reordered.
! ir-function: serial
! ir: fadd double
! ir-not: fadd.* (contract|reassoc)
subroutine serial(total, a, n)
  real(8) :: total, a(n)
  do i = 1, n
    total = total + a(i)*a(i)
  end do
end subroutine

! ir-function: reduced
! ir: fadd reassoc <\d+ x double>
subroutine reduced(total, a, n)
  real(8) :: total, a(n)
  !$omp simd reduction(+:total)
  do i = 1, n
    total = total + a(i)*a(i)
  end do
end subroutine

! Measures NINT, ANINT, DIM and DPROD.
program nint_anint_dim
  implicit none
  integer, parameter :: dp = kind(1.0d0), i8 = selected_int_kind(18), nrep = 20000
  real(dp) :: x(1000), s
  integer(i8) :: t
  integer :: r, i
  x = [(300*sin(real(i, dp)), i = 1, 1000)]
  s = 0
  t = 0
  do r = 1, nrep
    do i = 1, 1000
      t = t + nint(x(i) + r) + nint(x(i)*r, i8)
      s = s + anint(0.3_dp*x(i)) + dim(x(i), 7.0_dp) + dprod(real(i), 0.5)
    end do
  end do
  print '(es16.8,1x,i0)', s, t
end program

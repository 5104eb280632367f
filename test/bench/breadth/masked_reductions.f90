! Measures SUM, PRODUCT, MINVAL and MAXLOC under an irregular mask.
program masked_reductions
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 2300
  real(dp), allocatable :: a(:,:)
  real(dp) :: s
  integer :: r, i
  a = reshape([(sin(real(i, dp)**2), i = 1, 22500)], [150, 150])
  s = 0
  do r = 1, nrep
    a(mod(r, 150) + 1, 7) = 0.001_dp*mod(r, 900)
    s = s + sum(a, a > 0) + product(1 + 0.001_dp*a, a < 0.2_dp) + minval(a, a > 0.1_dp) + sum(maxloc(a, a < 0.5_dp))
  end do
  print '(es16.8)', s
end program

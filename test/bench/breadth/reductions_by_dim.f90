! Measures SUM, MAXVAL and MINLOC along each dimension of a rank-3 array.
program reductions_by_dim
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 1100
  real(dp), allocatable :: a(:,:,:), p(:,:)
  integer, allocatable :: k(:,:)
  real(dp) :: s
  integer :: r, i, d
  a = reshape([(real(mod(31*i, 1009), dp), i = 1, 64000)], [40, 40, 40])
  s = 0
  do r = 1, nrep
    a(mod(r, 40) + 1, 2, 3) = r
    d = mod(r, 3) + 1
    p = sum(a, d) + maxval(a, d)
    k = minloc(a, d)
    s = s + p(2,3) + k(5,7)
  end do
  print '(es16.8)', s
end program

! Measures writing and reading REAL(16), the kind with 18 digits, and forty decimals of REAL(8).
program edit_wide_reals
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 19000
  integer, parameter :: qp = selected_real_kind(30), ep = selected_real_kind(18)
  character(160) :: line
  real(qp) :: q
  real(ep) :: e
  real(dp) :: x, s
  integer :: r
  s = 0
  do r = 1, nrep
    write (line, '(es44.33,es30.19,f55.40)') r/7.0_qp, r/3.0_ep, r/9.0_dp
    read (line, *) q, e, x
    s = s + real(q, dp) + real(e, dp) + x
  end do
  print '(es16.8)', s
end program

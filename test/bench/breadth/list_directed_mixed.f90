! Measures list-directed WRITE and READ of complex, logical, character and REAL(4) items.
program list_directed_mixed
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 20
  complex(dp) :: z
  character(12) :: word
  real :: x
  real(dp) :: s
  logical :: flag
  integer :: u, r, i
  integer(2) :: k
  open (newunit=u, status='scratch', delim='quote')
  s = 0
  do r = 1, nrep
    rewind (u)
    do i = 1, 2000
      write (u, *) cmplx(i, 1.0_dp/r, dp), mod(i, 2) == 0, 'two words', i/3.0, int(i, 2)
    end do
    rewind (u)
    do i = 1, 2000
      read (u, *) z, flag, word, x, k
      if (flag) s = s + real(z) + aimag(z) + len_trim(word) + x + k
    end do
  end do
  print '(es14.6)', s
end program

! Times ZGEQRF, and checks that R stretches a vector as much as the matrix does.
program time_zgeqrf
  implicit none
  integer, parameter :: n = 400, repeats = 8
  complex(8), allocatable :: a(:,:), factors(:,:), work(:), x(:), y(:)
  complex(8) :: scales(n)
  real(8) :: length
  integer :: i, j, turn, info
  external zgeqrf

  allocate (a(n,n), work(64*n))
  do j = 1, n
    do i = 1, n
      a(i,j) = cmplx(mod(37*i*j + i, 1009)/1009d0 - 0.5d0, mod(53*i*j + j, 1013)/1013d0 - 0.5d0, 8)
    end do
  end do

  do turn = 1, repeats
    factors = a
    call zgeqrf(n, n, factors, n, scales, work, size(work), info)
    if (info /= 0) error stop 'ZGEQRF failed'
  end do

  x = [(cmplx(1d0/i, mod(i, 3), 8), i = 1, n)]
  y = [(sum(factors(i,i:)*x(i:)), i = 1, n)]
  length = norm2(abs(matmul(a, x)))
  if (.not. abs(norm2(abs(y)) - length) < 1d-12*length) error stop 'the residual is too large'
  print '(a)', 'passed'
end program

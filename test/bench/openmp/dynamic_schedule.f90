! Rows of the Mandelbrot set, whose cost varies widely.
program dynamic_schedule
  implicit none
  integer, parameter :: n = 1200, most = 1000
  integer :: inside(n), i, j, k
  complex(8) :: c, z

  !$omp parallel do schedule(dynamic) private(c, z)
  do j = 1, n
    inside(j) = 0
    do i = 1, n
      c = cmplx(2.5d0*i/n - 2, 2.5d0*j/n - 1.25d0, 8)
      z = 0
      do k = 1, most
        z = z*z + c
        if (z%re**2 + z%im**2 > 4) exit
      end do
      if (k > most) inside(j) = inside(j) + 1
    end do
  end do
  print '(f4.2)', sum(inside)*6.25d0/n**2
end program

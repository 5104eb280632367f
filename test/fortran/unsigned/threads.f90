! flags: -funsigned -fopenmp
! processor: x86_64 aarch64
! native: valgrind does not know the conversions of half precision
program threads
  unsigned :: most = 0u, seen = 0u
  real(2) :: count = 0
  !$omp parallel do reduction(max: most) num_threads(3)
  do i = 1, 100
    most = max(most, uint(i)*40000000u)
    !$omp atomic
    seen = max(seen, uint(i)*40000000u)
    !$omp atomic
    count = count + 1
  end do
  if (most /= 4000000000u .or. seen /= most .or. count /= 100) error stop 1
end program

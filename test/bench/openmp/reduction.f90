! Many short regions, each with a sum and a maximum.
program reduction
  implicit none
  integer, parameter :: n = 100000, rounds = 8000
  real(8), allocatable :: x(:)
  real(8) :: energy, largest, total, shift
  integer :: i, round

  x = [(mod(37*i, 1000)/1000d0, i = 1, n)]
  total = 0
  do round = 1, rounds
    shift = real(round, 8)/rounds
    energy = 0
    largest = 0
    !$omp parallel do reduction(+:energy) reduction(max:largest)
    do i = 1, n
      energy = energy + (x(i) - shift)**2
      largest = max(largest, abs(x(i) - shift))
    end do
    total = total + energy/n + largest
  end do
  print '(f0.3)', total
end program

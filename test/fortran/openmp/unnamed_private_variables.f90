! flags: -fopenmp
! A statement function or namelist group reaches the private copy of a loop index.
program unnamed_private_variables
  implicit none
  integer :: i, j, k, got(4), offset, shifted, twice
  character(40) :: lines(3, 4)
  namelist /state/ i
  shifted(k) = k + 10*i + j + offset
  twice(k) = 2*shifted(k)
  i = -1
  j = -1
  offset = 100
  got = 0
  !$omp parallel do default(none) shared(got, lines) num_threads(2)
  do i = 1, 4
    do j = 1, 2
      got(i) = got(i) + twice(0)
    end do
    write (lines(:, i), nml=state)
  end do
  if (any(got /= [446, 486, 526, 566])) error stop 1
  read (lines(:, 3), nml=state)
  if (i /= 3 .or. shifted(0) /= 129) error stop 2
end program

! flags: -fopenmp
! message: no OpenMP directive begins with 'paralel'
! message: no OpenMP clause begins with 'privat'
! message: this !$OMP DO has no DO loop directly after it
! message: this !$OMP SINGLE has no !$OMP END SINGLE
! message: the directive UNROLL is malformed and is ignored
program bad_directives
  !$omp paralel
  !$omp parallel do privat(i)
  do i = 1, 2
  end do
  !$omp do
  i = 1
  !dir$ unroll(4
  do i = 1, 2
  end do
  !$omp single
end program

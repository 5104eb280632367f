! flags: -fopenmp
! native: valgrind runs one thread at a time
program files
  implicit none
  integer :: i, unit, found, value
  character(20) :: name

  !$omp parallel do num_threads(12) schedule(dynamic) private(unit, found, value, name)
  do i = 1, 6000
    write (name, '(a, i0)') 'file', i
    open (newunit=unit, file=name, status='new', form='unformatted')
    write (unit) i
    inquire (file=name, number=found)
    if (found /= unit) error stop 1
    close (unit)
    open (newunit=unit, file=name, status='old', form='unformatted', dispose='delete')
    read (unit) value
    if (value /= i) error stop 2
    close (unit)
  end do
end program

! Prints what it reads. Arguments: a file, its access and its encoding; with none, standard input.
program reader
  implicit none
  character(200) :: file, access, encoding, name, line
  integer :: unit = 5, n(3), status, length
  real :: x(2)
  logical :: on
  namelist /settings/ n, on, name

  if (command_argument_count() > 0) then
    call get_command_argument(1, file)
    call get_command_argument(2, access)
    call get_command_argument(3, encoding)
    open (newunit=unit, file=file, access=access, form='formatted', encoding=encoding, status='old')
  end if
  read (unit, '(2i3,f6.2)') n(1:2), x(1)
  print *, n(1:2), x(1)
  read (unit, *) n, x, name
  print *, n, x, trim(name)
  read (unit, settings)
  print *, n, on, trim(name)
  read (unit, '(a)', advance='no', size=length, iostat=status) line
  print *, length, status, trim(line)
  do
    read (unit, '(i3,a)', iostat=status) n(1), line
    if (status /= 0) exit
    print *, n(1), trim(line)
  end do
  print *, status
end program

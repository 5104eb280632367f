! Hundreds of units are open at once, and are found by number and by file.
program many_units
  implicit none
  integer, parameter :: count = 400, lines = 300
  integer :: units(count), i, line, number, status, again, readers(3)
  real(8) :: block(3000), back(3000)
  logical :: opened

  do i = 1, count
    if (mod(i, 2) == 0) then
      units(i) = 4096*i
      open (units(i), file=name(i))
    else
      open (newunit=units(i), file=name(i))
    end if
  end do
  do line = 1, lines
    do i = 1, count, 37
      write (units(i), '(i40)') line*i
    end do
  end do
  do i = 1, count
    inquire (file=name(i), number=number)
    if (number /= units(i)) error stop 1
    open (9, file=name(i), iostat=status)
    if (status == 0) error stop 2
  end do
  do i = 1, count, 37
    rewind (units(i))
    do line = 1, lines
      read (units(i), *) number
      if (number /= line*i) error stop 3
    end do
  end do

  ! NEWUNIT= gives the numbers that were closed before it makes new ones.
  close (units(301))
  close (units(5))
  open (newunit=again, file=name(301))
  if (again /= units(5)) error stop 4
  open (newunit=again, file=name(5))
  if (again /= units(301)) error stop 5
  open (newunit=again, status='scratch', form='unformatted')
  if (any(units == again)) error stop 6

  ! Records of each size cross the edges of a buffer that is still growing.
  block = [(i, i=1, size(block))]
  do i = 1, size(block), 271
    write (again) block(:i)
  end do
  rewind (again)
  do i = 1, size(block), 271
    read (again) back(:i)
    if (any(back(:i) /= block(:i))) error stop 7
  end do
  close (again)
  do i = 1, count
    close (units(i))
  end do

  ! A file stays claimed until the last of its readers has closed it.
  do i = 1, size(readers)
    open (newunit=readers(i), file=name(1), action='read')
  end do
  do i = 1, size(readers)
    open (9, file=name(1), iostat=status)
    if (status == 0) error stop 8
    close (readers(mod(i, size(readers)) + 1))
  end do
  inquire (file=name(1), opened=opened)
  if (opened) error stop 9
contains
  character(12) function name(i)
    integer, intent(in) :: i
    write (name, '(a, i0)') 'file', i
  end function
end program

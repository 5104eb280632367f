! Measures BACKSPACE through formatted and unformatted files, and reading a line again.
program backspace_records
  implicit none
  integer, parameter :: dp = kind(1.0d0), i8 = selected_int_kind(18), nrep = 81
  character(40) :: line
  integer(i8) :: s
  integer :: f, u, r, i, k
  open (newunit=f, status='scratch')
  open (newunit=u, status='scratch', form='unformatted')
  do i = 1, 2000
    write (f, '(i8,a)') i, ' is the number of this line'
    write (u) i, 0.5_dp*i
  end do
  s = 0
  do r = 1, nrep
    rewind (f)
    do i = 1, 2000
      read (f, '(a)') line
      backspace (f)
      read (f, *) k
      s = s + k
    end do
    do i = 1, 2000
      backspace (u)
      read (u) k
      backspace (u)
      s = s + k
    end do
    do i = 1, 2000
      read (u)
    end do
  end do
  print '(i0)', s
end program

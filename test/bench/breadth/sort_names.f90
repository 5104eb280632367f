! Measures an insertion sort of strings of 24 characters, with LLT and MAXVAL.
program sort_names
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 430
  character(24) :: names(600), work(600), key
  integer(i8) :: s
  integer :: r, i, j
  do i = 1, 600
    write (names(i), '(a,i0)') 'station_', mod(7919*i, 10007)
  end do
  s = 0
  do r = 1, nrep
    work = cshift(names, r)
    do i = 2, 600
      key = work(i)
      do j = i - 1, 1, -1
        if (.not. llt(key, work(j))) exit
        work(j + 1) = work(j)
      end do
      work(j + 1) = key
    end do
    s = s + ichar(work(mod(r, 600) + 1)(10:10)) + len_trim(maxval(work))
  end do
  print '(i0)', s
end program

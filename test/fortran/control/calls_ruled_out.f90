! Programs name the routines of an optional library behind a constant, and link without it.
program calls_ruled_out
  logical, parameter :: has_library = .false.
  n = 0
  if (has_library) call library_start()
  if (.not. has_library) then
    n = 1
  else
    n = library_count()
  end if
  if (has_library .and. n > 0) call library_stop()
  if (n /= 1) error stop 1
end program

program undefined_loop_bound
  integer :: n, i
  do i = 1, n  ! mistake: n is used before
    print *, i
  end do
end program

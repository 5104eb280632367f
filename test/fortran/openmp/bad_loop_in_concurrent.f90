! flags: -stdpar=multicore
program bad_loop_in_concurrent
  implicit none
  integer :: i, k
  do concurrent (k = 1:6)
    do i = 1, n   ! error: 'n'
    end do
  end do
end program

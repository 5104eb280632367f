! flags: -stdpar=multicore
! env: OMP_NUM_THREADS=3
program do_concurrent
  implicit none
  interface
    pure integer(4) function omp_get_thread_num()
    end function
  end interface
  integer :: owner(2, 6), i, j, scratch, found, total, pair(2), place(6), squares(6)

  found = 0
  total = 100
  do concurrent (i = 1:2, j = 6:1:-1, i + j > 2) reduce(+:total)
    scratch = omp_get_thread_num()
    owner(i, j) = scratch
    total = total + j
    if (i == 2 .and. j == 3) found = 10*i + j
  end do
  if (any(owner(2, :) /= [2, 2, 1, 1, 0, 0]) .or. found /= 23 .or. total /= 141) error stop 1

  place = [3, 1, 2, 6, 5, 4]
  do concurrent (integer(8) :: k = 1:6) local(pair) shared(squares) local_init(found)
    pair = int(k)
    found = found + omp_get_thread_num()
    squares(place(k)) = product(pair) + 100*(found - 23)
  end do
  if (any(squares /= [4, 109, 1, 236, 225, 116])) error stop 2

  do concurrent (i = 1:6)
    pair = i  ! warning: runs on one thread
    squares(i) = product(pair) + omp_get_thread_num()
  end do
  if (any(squares /= [1, 4, 9, 16, 25, 36])) error stop 3
end program

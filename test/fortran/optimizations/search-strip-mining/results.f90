! flags: -fenable=search-strip-mining -Minfo=search-strip-mining
! The element that is sought stands at each place of several runs, with a twin after it.
program results
  real :: a(300, 2)
  integer :: i
  do i = 1, 300
    a = 0
    a(i, :) = 1
    if (any(maxloc(a) /= [i, 1])) error stop 1  ! remark: search-strip-mining:
    if (any(minloc(-a, back=.true.) /= [i, 2])) error stop 2  ! remark: search-strip-mining:
    if (any(findloc(a, 1.0) /= [i, 1]) .or. any(findloc(a, 2.0) /= 0)) error stop 3  ! remark: search-strip-mining:
    if (maxloc(a(:, 1), 1, mask=a(:, 2) == 0) /= merge(2, 1, i == 1)) error stop 4  ! remark: search-strip-mining:
  end do
end program

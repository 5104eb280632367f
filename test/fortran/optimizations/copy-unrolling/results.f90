! flags: -fenable=copy-unrolling -Minfo=copy-unrolling
program results
  integer :: a(2, 3), b(2, 3), v(6), i
  v = [(i, i = 1, 6)]
  a = reshape(v, [2, 3])
  b = a(2:1:-1, :)  ! remark: copy-unrolling:
  if (any(b(1, :) /= [2, 4, 6]) .or. any(b(2, :) /= [1, 3, 5])) error stop 1
  v(1:5) = v(2:6)  ! remark: copy-unrolling:
  if (any(v /= [2, 3, 4, 5, 6, 6])) error stop 2
  v(2:6) = v(1:5)
  if (any(v /= [2, 2, 3, 4, 5, 6])) error stop 3
end program

! driver: flang
program cray
  external :: twice, callee
  integer :: twice, callee
  pointer (code, callee), (p, row(5)), (q, grid(:, :))
  real :: x
  character(6) :: text
  data text(2:3) /'ab'/
  address(x) = mod(loc(x), 1000_8)

  code = loc(twice)
  if (callee(4) /= 8) stop 1

  allocate (row, grid(0:2, 4), stat=k)
  if (k /= 0 .or. size(grid) /= 12 .or. lbound(grid, 1) /= 0) stop 2
  row = 1
  grid = 2
  grid(2, 4) = sum(row)
  if (address(row(2)) /= mod(p + 4, 1000_8)) stop 3
  deallocate (row)
  p = q + 4 * 7
  if (row(5) /= 5) stop 4
  deallocate (grid)

  k = 1065353216
  x = or(k, 0)
  if (x /= 1.0) stop 5
  if (text /= ' ab') stop 6
end

integer function twice(n)
  twice = 2 * n
end

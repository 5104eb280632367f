! action: compile
! ir-count: 3 call .*@_jf_io_transfer\(
! ir-count: 1 call .*@_jf_io_transfer_array\(
! ir-not: @_jf_(scratch_)?allocate
subroutine one_transfer(a, n)
  real :: a(n, n)
  write (1) a, a(:, 2), (a(i, 3), i=1, n), a(1, :)
end subroutine

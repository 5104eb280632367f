! Measures TRANSFER between reals, bytes and strings.
program transfer_bytes
  implicit none
  integer, parameter :: dp = kind(1.0d0), i8 = selected_int_kind(18), nrep = 2800000
  real(dp) :: x(16), s
  integer(1), allocatable :: bytes(:)
  character(128) :: text
  integer :: r, i
  x = [(real(i, dp), i = 1, 16)]
  s = 0
  do r = 1, nrep
    x(mod(r, 16) + 1) = r
    bytes = transfer(x, [0_1])
    text = transfer(bytes, text)
    x = transfer(text, x, 16)
    s = s + x(3) + bytes(mod(r, 128) + 1) + iand(transfer(x(5), 0_i8), 255_i8)
  end do
  print '(es16.8)', s
end program

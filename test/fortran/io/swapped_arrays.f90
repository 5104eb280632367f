! Arrays in the other byte order, of a length that leaves part of a vector.
program swapped_arrays
  implicit none
  integer(1) :: bytes(8*19), got(8*19)
  integer :: u, i, width
  bytes = [(int(i - 70, 1), i = 1, size(bytes))]
  do width = 1, 3
    open (newunit=u, status='scratch', access='stream', convert='swap')
    if (width == 1) write (u) transfer(bytes, [0_2])
    if (width == 2) write (u) transfer(bytes, [0_4])
    if (width == 3) write (u) transfer(bytes, [0_8])
    read (u, pos=1) got
    if (any(got /= [(bytes(ieor(i, 2**width - 1) + 1), i = 0, size(bytes) - 1)])) error stop
    close (u)
  end do
end program

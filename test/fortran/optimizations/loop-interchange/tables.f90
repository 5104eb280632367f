! flags: -fenable=loop-interchange -Minfo=loop-interchange
! action: compile
! With the layers innermost, each value of the tables would have to be gathered.
subroutine tables(depth, low, high, pressure, layers)
  integer :: band
  real :: depth(layers, 16), low(65, 16), high(65, 16), pressure(layers)
  do layer = 1, layers  ! no-remark: loop-interchange:
    row = 5*pressure(layer)
    k = int(row)
    do band = 1, 16
      depth(layer, band) = (k + 1 - row)*(low(k, band) + high(k, band)) + (row - k)*(low(k + 1, band) + high(k + 1, band))
    end do
  end do
end subroutine

program aliased_arguments
  real :: v(2) = [1, 2]
  call rotate(v, v)  ! mistake:
  print *, v
contains
  subroutine rotate(from, to)
    real :: from(2), to(2)
    to(1) = -from(2)
    to(2) = from(1)
  end subroutine
end program

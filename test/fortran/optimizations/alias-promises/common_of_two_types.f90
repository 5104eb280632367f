! flags: -O2
include 'support/views.f90'

subroutine borrow(j)
  use views
  common /work/ k(8)
  call put_integer(k, j, 7)
end subroutine

program common_of_two_types
  use views
  integer, volatile :: third = 3
  common /work/ r(8)
  i = third
  j = third
  r = [(real(third + l), l = 1, 8)]
  saved = real_at(r, i)
  call borrow(j)
  call put_real(r, i, saved)
  if (r(third) /= 6) error stop
end program

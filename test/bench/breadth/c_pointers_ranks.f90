! Measures C_LOC, C_F_POINTER and inquiries of an assumed-rank dummy.
module ranks
  implicit none
contains
  real(8) function first_and_size(x)
    use, intrinsic :: iso_c_binding
    real(8), target, contiguous, intent(in) :: x(..)
    real(8), pointer :: flat(:)
    call c_f_pointer(c_loc(x), flat, [size(x)])
    first_and_size = flat(1) + size(flat) + rank(x) + sum(shape(x))
  end function
end module

program c_pointers_ranks
  use ranks
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 4900000
  real(dp) :: a(4,5,6), s
  integer :: r
  a = 1
  s = 0
  do r = 1, nrep
    s = s + first_and_size(a) + first_and_size(a(:,:,mod(r, 6) + 1)) + first_and_size(a(:,2,3))
  end do
  print '(es16.8)', s
end program

! Bessel functions of any size are constant expressions, and agree with the library's.
program bessel_constants
  implicit none
  integer, parameter :: orders(*) = [0, 1, 2, 7, 40, 151, 1200, 3000]
  real(8), parameter :: places(*) = [0.5d0, 7d0, 149d0, 151d0, 1200d0, 2990d0, 4d7, 1d300]
  integer :: i, k
  real(8), parameter :: first(*) = [((bessel_jn(orders(i), -places(k)), i=1, 8), k=1, 8)]
  real(8), parameter :: second(*) = [((bessel_yn(orders(i), places(k)), i=1, 6), k=3, 8)]
  real(8), volatile :: x(8) = places
  call compare(first, [((bessel_jn(orders(i), -x(k)), i=1, 8), k=1, 8)])
  call compare(second, [((bessel_yn(orders(i), x(k)), i=1, 6), k=3, 8)])
contains
  subroutine compare(folded, computed)
    real(8), intent(in) :: folded(:), computed(:)
    if (any(abs(folded - computed) > 1d-10*abs(folded) + tiny(1d0))) error stop 1
  end subroutine
end program

! flags: -O2 -march=native
! processor: x86_64
! native: valgrind may lack this processor's instructions
! A complex product has the same bits in a vector as in the trips that are left over.
module products
contains
  subroutine scale(x, factor, n)
    complex(8) :: x(n), factor
    do i = 1, n
      x(i) = factor*x(i)
    end do
  end subroutine
end module

program complex_product_in_every_trip
  use products
  complex(8) :: x(67)
  procedure(scale), pointer, volatile :: unseen
  unseen => scale
  do k = 1, 50
    x = cmplx(1d0/(k + 2), sqrt(k + 0.1d0), 8)
    call unseen(x, cmplx(0.3d0*k, 1d0/(k + 6), 8), size(x))
    if (any(x /= x(1))) error stop 1
  end do
end program

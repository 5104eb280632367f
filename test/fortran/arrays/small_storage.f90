! flags: -O2 -fdisable=processor-dispatch
! Automatic data, results and temporaries of every size around that of their reserve in the frame.
! Valgrind 3.19 cannot decode one form of vmovq, which the body for AVX2 would hold.
module makers
  implicit none
contains
  pure function ramp(n) result(r)
    integer, intent(in) :: n
    real(8) :: r(n)
    integer :: i
    r = [(i, i = 1, n)]
  end function

  pure function stars(n)
    integer, intent(in) :: n
    character(n) :: stars
    stars = repeat('*', len(stars))
  end function

  recursive function triangle(n) result(r)
    integer, intent(in) :: n
    integer :: r(n), own(n)
    own = n
    if (n > 1) r(2:) = triangle(n - 1)
    r(1) = sum(own)/n
  end function

  subroutine check(n)
    integer, intent(in) :: n
    real(8) :: a(n), b(n)
    character(n) :: text
    integer :: k
    a = ramp(n)
    b = ramp(n) + 2*ramp(n)
    a = a(n:1:-1)
    text = stars(n)
    do k = 1, 3
      block
        complex(8) :: c(k*n)
        c = k
        if (k == 2) cycle
        if (sum(c) /= k*k*max(n, 0)) error stop 1
      end block
    end do
    if (any(a + b/3 /= n + 1)) error stop 2
    if (len(text//stars(n)) /= 2*max(n, 0) .or. verify(text//stars(n), '*') /= 0) error stop 3
  end subroutine
end module

program small_storage
  use makers
  implicit none
  integer :: n, i
  do n = -1, 600
    call check(n)
  end do
  if (any(triangle(200) /= [(i, i = 200, 1, -1)])) error stop 4
end program

! flags: -fenable=loop-call-inlining -Minfo=loop-call-inlining
module pieces
  implicit none
contains
  elemental integer function horner(i)
    integer, intent(in) :: i
    horner = 1 + i*(1 + i*(1 + i*(1 + i*(1 + i*(1 + i*(1 + i*(1 + i*2)))))))
  end function

  elemental integer function piecewise(i)
    integer, intent(in) :: i
    piecewise = -1
    if (i > 0) piecewise = horner(i)
  end function

  subroutine counted(i, calls)
    integer :: i, calls
    integer, save :: so_far = 0
    so_far = so_far + 1
    calls = so_far
    i = horner(i)
  end subroutine

  recursive integer function down(i) result(total)
    integer, intent(in) :: i
    total = horner(1)
    if (i > 0) total = total + down(i - 1)
  end function
end module

program results
  use pieces
  implicit none
  integer :: a(33), i, calls
  a = [(mod(i, 3), i = 1, 33)]
  a = piecewise(a)  ! remark: loop-call-inlining:
  if (any(a(1::3) /= 10) .or. any(a(2::3) /= 767) .or. any(a(3::3) /= -1)) error stop 1
  a = 1
  call counted(a(1), calls)
  do i = 2, 33
    call counted(a(i), calls)  ! remark: loop-call-inlining:
  end do
  if (calls /= 33 .or. any(a /= 10)) error stop 2
  do i = 1, 33
    a(i) = down(i)  ! no-remark: loop-call-inlining:
  end do
  if (a(33) /= 340) error stop 3
end program

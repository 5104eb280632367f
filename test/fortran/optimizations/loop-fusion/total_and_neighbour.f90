! flags: -fenable=loop-fusion,loop-annotation -Minfo=loop-fusion,loop-annotation
! A total that takes in its neighbour's work keeps the order of its terms.
program total_and_neighbour
  implicit none
  real :: a(0:101), b(100), c(100), total
  integer :: i
  a = 1
  a(1) = 2.0**(23 + command_argument_count())
  c = 0.5
  call apply
  if (total /= 2.0**23) error stop 1
  if (any(b(3:) /= 0.5)) error stop 2
contains
  subroutine apply
    total = 0
    do i = 1, 100  ! no-remark: loop-annotation:
      b(i) = c(i)*(a(i - 1) + a(i + 1)) - 0.5*a(i)
    end do
    do i = 1, 100  ! remark: loop-fusion:
      total = total + a(i)*merge(1.0, 0.25, i == 1)
    end do
  end subroutine
end program

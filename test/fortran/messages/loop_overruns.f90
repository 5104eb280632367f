! flags: -Wdo-subscript
! action: compile
subroutine overruns(n, a, b, old)
  implicit none
  integer, intent(in) :: n
  real :: a(n), b(:), c(10), m(3, 4), old(1)
  integer :: i, j
  do i = 0, n
    a(i) = 0   ! warning: passes its lower bound in the first trip of the loop over 'i'
  end do
  do i = 1, n
    a(i) = a(i + 1)   ! warning: passes its upper bound in the last trip
  end do
  do i = 1, size(b)
    b(i + 1) = 0   ! warning: a subscript of 'b' passes its upper bound
  end do
  do i = 11, 1, -1
    c(i) = 0   ! warning: passes its upper bound in the first trip
  end do
  do i = 1, 4
    do j = 1, 3
      m(i, j) = 0   ! warning: the loop over 'i'
    end do
  end do

  do i = 1, 11, 3
    c(i) = 0
    old(i) = 0
  end do
  do i = 1, 10
    if (i > 1) c(i - 1) = 0
    do j = 2, i
      c(i - 1) = 0
    end do
    call rest(c(i + 1), 10 - i)
  end do
  do i = 1, 20
    c(i) = 0
    if (i == n) exit
  end do
  do i = 20, 1
    c(i) = 0
  end do
end subroutine

! flags: -fenable=if-conversion -fno-inline
! An array component that no trip uses may belong to a parent that does not exist.
module parents
  implicit none
  type record
    real(8) :: total, values(1000)
  end type
  type(record) :: pair(2)
  type(record), allocatable :: single, list(:)
contains
  subroutine halve(a, b, n, k)
    integer :: n, k, i
    real(8) :: a(n), b(n)
    do i = 1, n
      if (b(i) > 9) then
        a(i) = pair(k)%values(i)
      else
        a(i) = a(i)/2
      end if
    end do
    do i = 1, n
      if (b(i) > 9) then
        a(i) = single%values(i)
      else
        a(i) = a(i)/2
      end if
    end do
    do i = 1, n
      if (b(i) > 9) then
        a(i) = list(1)%values(i)
      else
        a(i) = a(i)/2
      end if
    end do
  end
end

program missing_parents
  use parents
  implicit none
  integer, volatile :: n = 1000, k = 100000000
  real(8) :: a(1000) = 8, b(1000) = 0
  call halve(a, b, n, k)
  if (any(a /= 1)) error stop 1
end

! flags: -fenable=procedure-splitting -Minfo=procedure-splitting -fstack-arrays
! Values, addresses, jumps and I/O statements all cross the cuts.
#include "support/repeat.h"
#define STEP k = mod(3*k + k/3, 9973) + 7
module long
  implicit none
contains
  subroutine steps(k, count)
    integer :: k, count, i
    do i = 1, count
      STEP
    end do
  end subroutine

  integer function tangled(k, n, a, text)  ! remark: procedure-splitting:
    integer :: k, n, a(n)
    character(*) :: text
    integer :: automatic(n), fixed(4), i, last, trips
    integer, target :: aimed
    integer, pointer :: p
    p => aimed
    aimed = 0
    fixed = 0
    automatic = 2
    trips = 0
    tangled = -1
    if (n > 3) goto 20
10  HUNDRED(STEP)
    do i = 1, n
      if (a(i) > 0) last = a(i)
    end do
    HUNDRED(STEP)
20  trips = trips + 1
    associate (first => a(1))
      HUNDRED(STEP; first = first + 1; p = aimed + a(1))
    end associate
    fixed(trips) = k
    if (n == 5) return
    THOUSAND(STEP; STEP)
    if (trips < 3) goto 10
    write (text, '(*(i0, 1x))') last, i, aimed, sum(automatic), count(fixed /= 0)
    tangled = trips
  end function

  subroutine calls(k, text)  ! remark: procedure-splitting:
    integer :: k
    character(*) :: text
    THOUSAND(write (text, *) k + 1; read (text, *) k)
  end subroutine
end module

program results
  use long
  implicit none
  integer :: a(5), k, expected
  character(40) :: text
  a = [0, 4, 9, -1, 0]
  k = 1
  expected = 1
  if (tangled(k, 4, a, text) /= 3) error stop 1
  call steps(expected, 3*2100 + 2*200)
  if (k /= expected) error stop 2
  if (text /= '9 5 45150 8 3') error stop 3
  if (tangled(k, 5, a, text) /= -1) error stop 4
  call steps(expected, 100)
  if (k /= expected .or. a(1) /= 400) error stop 5
  k = 0
  call calls(k, text)
  if (k /= 1000) error stop 6
end program

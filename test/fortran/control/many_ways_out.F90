! A BLOCK with many ways out shares its cleanups among them.
#define TEN(s) s; s; s; s; s; s; s; s; s; s
#define WAYS n = n - 1; if (n == 0) return; n = n - 1; if (n == 0) exit inner; n = n - 1; if (n == 0) goto 9
module counted
  integer :: ended = 0
  type tracer
    integer :: weight = 1
  contains
    final :: finish
  end type
contains
  subroutine finish(t)
    type(tracer) :: t
    ended = ended + t%weight
  end subroutine

  integer function way_out(steps)
    integer, intent(in) :: steps
    n = steps
    way_out = 1
    block
      type(tracer) :: a, b, c
      inner: block
        type(tracer) :: d, e, f, g
        TEN(WAYS; WAYS; WAYS; WAYS)
        way_out = 3
      end block inner
      if (ended /= 4) error stop 1
      way_out = way_out + 1
    end block
    return
9   way_out = 3
  end function
end module

program many_ways_out
  use counted
  do i = 1, 121
    ended = 0
    if (way_out(i) /= merge(4, mod(i - 1, 3) + 1, i == 121)) error stop 2
    if (ended /= 7) error stop 3
  end do
end program

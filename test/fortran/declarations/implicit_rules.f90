! A contained procedure inherits its host's rules and names; an interface body has neither.
program implicit_rules
  implicit double precision (a-c), character*4 (s), logical (l)
  interface
    function average(a, b)
    end function
  end interface
  shared = 'host'
  if (kind(alpha) /= kind(0d0) .or. len(shared) /= 4) stop 1
  if (kind(average(1.0, 3.0)) /= kind(0.0) .or. average(1.0, 3.0) /= 2) stop 2
  call inner
  if (shared /= 'gone') stop 3
contains
  subroutine inner
    implicit integer (c)
    count = 7.9
    if (count /= 7 .or. kind(beta) /= kind(0d0)) stop 4
    shared = 'gone'
  end subroutine
end program

function average(a, b)
  average = (a + b)/2
end function

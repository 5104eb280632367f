! flags: -O2
! Assignments between pointers at every distance, and to an allocatable that is its own operand.
program overlap_at_run_time
  implicit none
  integer, target :: a(60)
  integer :: before(60), wanted(60), i, from, step, n
  integer, pointer :: p(:), q(:)
  integer, allocatable :: x(:)

  before = [(i*i, i = 1, 60)]
  do n = 0, 5
    do step = -2, 2
      if (step == 0) cycle
      do from = 12, 48
        a = before
        p => a(28:27 + n)
        q => a(from:from + (n - 1)*step:step)
        wanted = before
        wanted(28:27 + n) = before(28:27 + n) + before(from:from + (n - 1)*step:step)
        p = p + q
        if (any(a /= wanted)) error stop 1
        a = before
        wanted = before
        wanted(from:from + (n - 1)*step:step) = cshift(before(28:27 + n), 1)
        q = cshift(p, 1)
        if (any(a /= wanted)) error stop 2
        a = before
        call gather(a, p, [(from + (i - 1)*step, i = 1, n)])
        if (any(p /= before(from:from + (n - 1)*step:step))) error stop 3
      end do
    end do
  end do

  allocate (x(-1:2), source=3)
  x = max(x, 4) + x(2:-1:-1)
  if (lbound(x, 1) /= -1 .or. any(x /= 7)) error stop 4
  x = sum(x) + [1, 2]
  if (any(shape(x) /= 2) .or. any(x /= [29, 30])) error stop 5
contains
  subroutine gather(source, to, places)
    integer, target :: source(*)
    integer, pointer :: to(:)
    integer, intent(in) :: places(:)
    to = source(places)
  end subroutine
end program

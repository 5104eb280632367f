! flags: -fenable=scratch-stack -Minfo=scratch-stack
program results
  implicit none
  integer :: n, round
  integer, allocatable :: a(:)
  n = 3 + command_argument_count()
  do round = 1, 3
    if (nested(40, 1000*n) /= 820) error stop 1
    ! More than the stack holds, in several blocks and in one.
    if (nested(3, 2000000*n) /= 6) error stop 2
    if (nested(1, 3000000*n) /= 1) error stop 3
    if (nested(2, 0) /= 3) error stop 4
    a = ramp(50000*n*round)
    a = a(size(a):1:-1) + a
    if (any(a /= size(a) + 1)) error stop 5
    call leave_blocks(100000*n)
  end do
contains
  recursive integer function nested(depth, length) result(total)  ! remark: scratch-stack:
    integer, intent(in) :: depth, length
    integer :: work(length)
    work(::997) = depth
    total = depth
    if (depth > 1) total = total + nested(depth - 1, length)
    if (any(work(::997) /= depth)) error stop 6
  end function

  function ramp(length)
    integer, intent(in) :: length
    integer :: ramp(length), below(length), i
    below = [(i - 1, i = 1, length)]
    ramp = below + 1
  end function

  subroutine leave_blocks(length)
    integer, intent(in) :: length
    character(length) :: outer
    integer :: i
    outer = repeat('o', length)
    do i = 1, 4
      block
        character(i*length) :: inner
        inner = 'i'
        if (i == 2) cycle
        if (i == 3) exit
      end block
    end do
    if (verify(outer, 'o') /= 0) error stop 7
  end subroutine
end program

! flags: -fenable=scratch-stack
! sources: support/coroutines.c
! native: it switches stacks
subroutine hold(number) bind(c)
  integer, value :: number
  integer :: work(50000*(1 + 2*(1 - number)))
  interface
    subroutine pause_holder(number) bind(c)
      integer, value :: number
    end subroutine
  end interface
  call fill(work, size(work), number)
  call pause_holder(number)
  if (any(work /= number)) error stop 1
end subroutine

subroutine fill(work, n, number)
  integer, volatile :: work(n)
  work = number
end subroutine

program out_of_order
  interface
    subroutine interleave() bind(c)
    end subroutine
  end interface
  do i = 1, 1000
    call interleave
  end do
end program

! However LLVM comes by a memmove, a shift brings in the element beyond a part that was just cleared.
module shifting
  implicit none
contains
  subroutine through_work(a)
    integer :: a(101), work(100)
    a(1:100) = 0
    work = a(2:101)
    a(1:100) = work
  end subroutine

  subroutine through_scalar(a)
    integer :: a(101), i, next
    a(1:100) = 0
    do i = 1, 100
      next = a(i + 1)
      a(i) = next
    end do
  end subroutine

  subroutine add(a, amount)
    integer :: a(101), amount
    a(1:100) = 0
    a(1:100) = a(2:101) + amount
  end subroutine

  subroutine add_nothing(a)
    integer :: a(101)
    call add(a, 0)
  end subroutine

  subroutine of_strings(s)
    character(8) :: s(101)
    s(1:100) = ''
    s(1:100) = s(2:101)
  end subroutine

  subroutine through_buffer(s)
    character(201) :: s
    character(200) :: buffer
    s(1:200) = ''
    buffer = s(2:201)
    s(1:200) = buffer
  end subroutine

  subroutine through_pointers(s)
    character(201), target :: s
    character(200), pointer :: head, tail
    head => s(1:200)
    tail => s(2:201)
    head = ''
    head = tail
  end subroutine
end module

program shifts_after_clearing
  use shifting
  implicit none
  integer :: a(101, 3)
  character(8) :: words(101)
  character(201) :: lines(2)
  a = 7
  words = 'seven'
  lines = repeat('7', 201)
  call through_work(a(:, 1))
  call through_scalar(a(:, 2))
  call add_nothing(a(:, 3))
  call of_strings(words)
  call through_buffer(lines(1))
  call through_pointers(lines(2))
  if (any(a(100, :) /= 7)) error stop 1
  if (words(100) /= 'seven') error stop 2
  if (any(lines(:)(200:200) /= '7')) error stop 3
end program

! native: it measures its own memory, and is too long for valgrind
! Ten million statements that each need a temporary leave the heap and the stack as they were.
program constant_memory
  implicit none
  integer :: i, n, before
  integer, allocatable :: a(:)
  character(:), allocatable :: word
  character(8) :: line

  n = 3 + command_argument_count()
  a = [(i, i = 1, n)]
  word = repeat('x', n)
  call churn(1000)
  before = resident_pages()
  call churn(2000000)
  if (any(a /= [1, 2, 3]) .or. line /= 'xxx-xxx') error stop 1
  if (resident_pages() > before + 256) error stop 2
contains
  subroutine churn(times)
    integer :: times, k
    do k = 1, times
      a = a(n:1:-1)
      line = word // '-' // word
      call touch(a(1:n:2))
      if (sum(doubled(a)) /= 12) error stop 3
      if (trim(line) // word /= '') cycle
      error stop 4
    end do
  end subroutine

  subroutine touch(x)
    integer :: x(2)
    if (x(1) + x(2) /= 4) error stop 5
  end subroutine

  function doubled(x)
    integer :: x(:), doubled(size(x))
    doubled = 2*x
  end function

  integer function resident_pages()
    integer :: total
    open (10, file='/proc/self/statm', action='read')
    read (10, *) total, resident_pages
    close (10)
  end function
end program

! native: blocks are kept only under glibc's own allocator
! Arrays of more than 32 MiB that are allocated again and again, at sizes that drift.
program huge_blocks_again
  implicit none
  real(8), allocatable :: a(:), b(:)
  integer :: r, n
  do r = 1, 12
    n = 4500000 + merge(100000*r, 3000000, r /= 9)
    allocate (a(n), b(n - 70000*r))
    a(::50000) = r
    b(::50000) = -r
    a(n) = 1
    b(size(b)) = 2
    if (any(a(:n - 1:50000) /= r) .or. any(b(:size(b) - 1:50000) /= -r) .or. a(n) /= 1) error stop
    deallocate (a, b)
  end do
end program

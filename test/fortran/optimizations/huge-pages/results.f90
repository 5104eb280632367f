! flags: -fenable=huge-pages -Minfo=huge-pages
! env: FORTRANOPT=huge_pages
program results
  integer :: before, large(3000001), after  ! remark: huge-pages:
  integer, allocatable :: heap(:)
  common /block/ before, large, after
  if (any(large /= 0)) error stop 1
  before = 1
  after = 2
  large = 3
  do i = 1, 20
    allocate (heap(1100000 + mod(i, 3)), source=i)
    if (any(heap(::100) /= i)) error stop 2
    deallocate (heap)
  end do
  if (before /= 1 .or. after /= 2 .or. any(large /= 3)) error stop 3
end program

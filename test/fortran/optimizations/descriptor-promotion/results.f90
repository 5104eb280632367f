! flags: -fenable=descriptor-promotion -Minfo=descriptor-promotion
program results
  integer, allocatable :: a(:, :)  ! remark: descriptor-promotion:
  integer, allocatable :: b(:, :)  ! remark: descriptor-promotion:
  if (allocated(a) .or. allocated(b)) error stop 1
  allocate(a(0:2, 2), source=3)
  call move_alloc(a, b)
  if (allocated(a) .or. lbound(b, 1) /= 0 .or. sum(b) /= 18) error stop 2
  deallocate(b)
end program

! native: valgrind reports it first
! processor: x86_64
! exit: 2
! stderr: deallocated already
program freed_twice
  implicit none
  integer, pointer :: one(:), same(:), other(:)
  allocate(one(4), other(4))
  same => one
  deallocate(one, other)
  deallocate(same)
end program

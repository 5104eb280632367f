! flags: -Mchkptr
! exit: 2
! stderr: Allocatable a is not allocated
! stderr: unallocated.f90
program unallocated
  real, allocatable :: a(:)
  print *, sum(a)
end program

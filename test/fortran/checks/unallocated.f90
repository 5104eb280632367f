! flags: -Mchkptr
! exit: 127
! stderr: Allocatable a is not allocated
! stderr: unallocated.f90
program unallocated
  real, allocatable :: a(:)
  print *, sum(a)
end program

subroutine allocations
  real, allocatable :: a(:), b(:, :)
  character(:), allocatable :: text
  real :: fixed(3), x
  allocate (fixed(3))      ! error: only an allocatable variable or a pointer
  deallocate (x)           ! error: only an allocatable variable or a pointer
  allocate (a)             ! error: needs 1 bounds, not 0
  allocate (a(1), a(2))    ! error: already in this statement
  allocate (a(1:4:2))      ! error: is written 'upper' or 'lower:upper'
  allocate (a(2), source=1)  ! error: cannot be allocated as INTEGER(4)
  allocate (a, mold=b)     ! error: has rank 2
  allocate (text)          ! error: needs a type, SOURCE= or MOLD=
  allocate (a, source=fixed, mold=fixed)  ! error: only one of
  allocate (a(2), stat=x)  ! error: must be a scalar integer
  deallocate (a, source=x) ! error: no option 'source'
end subroutine

! A polymorphic object that has no data has the size of its declared type.
program size_without_data
  implicit none
  type :: base
    integer(4) :: i
  end type
  type, extends(base) :: child
    integer(4) :: j
  end type
  class(base), allocatable :: x
  class(base), pointer :: p(:) => null()
  if (storage_size(x) /= 32 .or. storage_size(p) /= 32) stop 1
  allocate (child :: x)
  if (storage_size(x) /= 64) stop 2
  deallocate (x)
  if (storage_size(x) /= 32) stop 3
end program

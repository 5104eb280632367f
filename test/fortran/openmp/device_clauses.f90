! flags: -fopenmp
! On the host all mapped data is shared, and only the clauses that make copies or wait can be seen.
module device_data
  implicit none
  !$omp requires unified_shared_memory unified_address reverse_offload dynamic_allocators
  type series
    integer :: length
    integer, pointer :: values(:)
  end type
  !$omp declare mapper(deep : series :: s) map(s, s%values(:s%length))
  integer :: resident, linked(2)
  !$omp declare target (resident)
  !$omp declare target enter(twice) link(linked) device_type(any)
contains
  integer function twice(n)
    integer :: n
    !$omp declare target to(twice) indirect
    twice = 2*n
  end function
end module

program device_clauses
  use device_data
  use iso_c_binding
  use omp_lib
  implicit none
  integer, target :: a(4), aimed
  integer, allocatable :: grown(:)
  integer :: scalar, result
  integer(omp_interop_kind) :: foreign
  type(series) :: s
  type(c_ptr) :: address

  a = 1
  grown = [1]
  scalar = 1
  aimed = 1
  resident = 1
  s = series(4, a)
  !$omp target defaultmap(firstprivate: allocatable) defaultmap(present: pointer) map(always, close, mapper(deep), tofrom: s)
  grown = 2
  scalar = 2
  aimed = 2
  resident = twice(3)
  s%values(1) = 2
  !$omp end target
  if (any([grown, scalar, aimed, resident, a(1)] /= [1, 1, 2, 6, 2])) error stop 1

  !$omp target defaultmap(tofrom: all) device(device_num: omp_get_initial_device())
  !$omp target device(ancestor: 1) map(iterator(i = 1:2), tofrom: a(i)) map(scalar)
  scalar = 3
  !$omp end target
  !$omp end target
  if (scalar /= 3) error stop 2

  address = c_loc(a)
  !$omp target data use_device_addr(a) use_device_ptr(address)
  !$omp target has_device_addr(a) is_device_ptr(address) map(from: result)
  result = merge(a(1), 0, c_associated(address, c_loc(a)))
  !$omp end target
  !$omp end target data
  if (result /= 2) error stop 3

  ! A deferred region takes its first values when it is made, and keeps its place among the tasks.
  !$omp parallel num_threads(2)
  !$omp masked filter(1)
  !$omp task depend(out: a)
  a = 5
  !$omp end task
  !$omp target update to(present: a) from(linked) depend(in: a) depend(out: linked) nowait
  !$omp target parallel do firstprivate(scalar) depend(in: linked) nowait
  do result = 1, 4
    a(result) = a(result) + scalar
  end do
  scalar = 0
  !$omp end masked
  !$omp end parallel
  if (any(a /= 8)) error stop 4

  foreign = 1
  !$omp interop init(prefer_type('cuda'), targetsync: foreign) depend(in: a)
  if (foreign /= omp_interop_none) error stop 5
  !$omp interop use(foreign)
  !$omp interop destroy(foreign)
  deallocate (grown)
end program

! flags: -fopenmp
program allocators
  use omp_lib
  implicit none
  type(omp_alloctrait), parameter :: wide(1) = [omp_alloctrait(omp_atk_alignment, 1024)]
  integer(omp_allocator_handle_kind) :: aligned, small, own
  integer, allocatable :: a(:), b(:)
  integer :: x(3), status
  integer, save :: kept(5)
  !$omp allocate(kept) allocator(omp_default_mem_alloc) align(256)

  aligned = omp_init_allocator(omp_default_mem_space, 1, wide)
  small = omp_init_allocator(omp_default_mem_space, 2, &
    [omp_alloctrait(omp_atk_pool_size, 4000), omp_alloctrait(omp_atk_fallback, omp_atv_null_fb)])
  if (mod(loc(kept), 256) /= 0) error stop 1

  !$omp allocators allocate(allocator(aligned): a) allocate(align(512): b)
  allocate (a(3), b(4), source=7)
  if (mod(loc(a), 1024) /= 0 .or. mod(loc(b), 512) /= 0 .or. sum([a, b]) /= 49) error stop 2

  x = 5
  !$omp parallel num_threads(2) firstprivate(x, a) allocate(aligned: x, a)
  if (mod(loc(x), 1024) /= 0 .or. mod(loc(a), 1024) /= 0 .or. any(x /= 5) .or. any(a /= 7)) error stop 3
  !$omp task firstprivate(x) allocate(align(128), allocator(omp_high_bw_mem_alloc): x)
  if (mod(loc(x), 128) /= 0 .or. any(x /= 5)) error stop 4
  !$omp end task
  !$omp end parallel
  deallocate (a, b)

  !$omp allocate(a) allocator(aligned)
  !$omp allocate allocator(small)
  allocate (a(2000), b(2000), stat=status)
  if (status == 0 .or. allocated(b) .or. mod(loc(a), 1024) /= 0) error stop 5
  deallocate (a)

  ! The pool would run dry if the locals were not given back.
  do status = 1, 20
    call local_variables(small, 300)
  end do

  !$omp target uses_allocators(traits(wide): own, omp_low_lat_mem_alloc)
  !$omp parallel num_threads(2) private(x) allocate(own: x)
  if (mod(loc(x), 1024) /= 0) error stop 6
  !$omp end parallel
  !$omp end target
  call omp_destroy_allocator(aligned)
  call omp_destroy_allocator(small)
contains
  subroutine local_variables(pool, n)
    integer(omp_allocator_handle_kind) :: pool
    integer :: n, automatic(n), scalar
    !$omp allocate(automatic, scalar) allocator(pool) align(64)
    scalar = 2
    automatic = scalar
    if (mod(loc(automatic), 64) /= 0 .or. mod(loc(scalar), 64) /= 0 .or. sum(automatic) /= 2*n) error stop 7
  end subroutine
end program

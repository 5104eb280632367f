! What holds of the OpenMP routines with libomp and with the stubs alike.
subroutine check_allocators
  type(omp_alloctrait) :: traits(4)
  integer(omp_allocator_handle_kind) :: pool
  integer(c_size_t), parameter :: some = 600
  integer(1), pointer :: bytes(:)
  type(c_ptr) :: first, second
  traits = [omp_alloctrait(omp_atk_alignment, 64), omp_alloctrait(omp_atk_pool_size, 1024), &
            omp_alloctrait(omp_atk_fallback, omp_atv_null_fb), omp_alloctrait(omp_atk_access, omp_atv_all)]
  pool = omp_init_allocator(omp_default_mem_space, size(traits), traits)
  if (pool == omp_null_allocator .or. omp_get_default_allocator() /= omp_default_mem_alloc) error stop 1
  call omp_set_default_allocator(pool)
  first = omp_calloc(some, 1_c_size_t, omp_null_allocator)
  if (omp_get_default_allocator() /= pool .or. .not. is_aligned(first, 64)) error stop 2
  if (c_associated(omp_alloc(some, pool))) error stop 3
  call c_f_pointer(first, bytes, [some])
  if (any(bytes /= 0)) error stop 4
  bytes = 7
  first = omp_realloc(first, some + some, omp_default_mem_alloc, pool)
  call c_f_pointer(first, bytes, [some])
  second = omp_alloc(size=some, allocator=pool)
  if (any(bytes /= 7) .or. .not. is_aligned(second, 64)) error stop 5
  call omp_free(first, omp_default_mem_alloc)
  call omp_free(second, pool)
  call omp_set_default_allocator(omp_default_mem_alloc)
  call omp_destroy_allocator(pool)
  first = omp_aligned_alloc(512_c_size_t, 1024_c_size_t, omp_default_mem_alloc)
  second = omp_aligned_calloc(256_c_size_t, 2_c_size_t, 256_c_size_t, omp_default_mem_alloc)
  if (.not. (is_aligned(first, 512) .and. is_aligned(second, 256))) error stop 6
  call omp_free(first, omp_null_allocator)
  call omp_free(second, omp_null_allocator)
end subroutine

logical function is_aligned(address, alignment)
  type(c_ptr), intent(in) :: address
  integer, intent(in) :: alignment
  is_aligned = c_associated(address) .and. modulo(transfer(address, 0_c_intptr_t), int(alignment, c_intptr_t)) == 0
end function

subroutine check_device_memory
  integer(c_size_t), parameter :: none = 0, word = 4, volume(3) = [2, 2, 3], corner(3) = [1, 0, 1], origin(3) = 0
  integer(c_size_t), parameter :: whole(3) = [3, 4, 5]
  integer(4), target :: cube(5, 4, 3), part(3, 2, 2), back(11)
  integer(c_int) :: host, i
  type(c_ptr) :: storage
  host = omp_get_initial_device()
  cube = reshape([(i, i = 1, 60)], shape(cube))
  storage = omp_target_alloc(12_c_size_t*word, omp_initial_device)
  if (c_associated(omp_target_alloc(word, omp_invalid_device)) .or. omp_get_device_num() /= host) error stop 11
  if (omp_target_memcpy_rect(storage, c_loc(cube), word, 3_c_int, volume, origin, corner, volume, whole, host, host) /= 0) error stop 12
  if (omp_target_memcpy(c_loc(back), storage, 11_c_size_t*word, none, word, dst_device_num=host, src_device_num=host) /= 0) error stop 13
  if (omp_target_memcpy_async(c_loc(part), storage, 12_c_size_t*word, none, none, host, host, 0_c_int) /= 0) error stop 14
  if (any(part /= cube(2:4, 1:2, 2:3)) .or. back(1) /= part(2, 1, 1) .or. back(11) /= part(3, 2, 2)) error stop 15
  cube = 0
  if (omp_target_memcpy_rect_async(c_loc(cube), storage, word, 3_c_int, volume, corner, origin, whole, volume, &
                                   host, host, 0_c_int) /= 0) error stop 16
  if (any(part /= cube(2:4, 1:2, 2:3)) .or. count(cube /= 0) /= 12) error stop 17
  if (omp_target_memcpy(storage, storage, word, none, none, host + 1_c_int, host) == 0) error stop 18
  if (omp_target_is_present(storage, host) == 0 .or. omp_target_is_accessible(storage, word, host) == 0) error stop 19
  if (.not. c_associated(omp_get_mapped_ptr(storage, host), storage)) error stop 20
  if (omp_target_associate_ptr(c_loc(cube), storage, word, none, host) == 0) error stop 21
  if (omp_target_disassociate_ptr(storage, omp_invalid_device) == 0) error stop 22
  call omp_target_free(storage, host)
end subroutine

subroutine check_settings
  integer(omp_sched_kind) :: schedule
  integer(omp_lock_kind) :: lock
  integer(omp_nest_lock_kind) :: nest
  integer :: chunk
  chunk = -1
  call omp_set_schedule(omp_sched_guided, 5)
  call omp_get_schedule(schedule, chunk)
  if (schedule /= omp_sched_guided .or. chunk /= 5) error stop 31
  if (omp_in_explicit_task() .or. omp_get_supported_active_levels() < 1) error stop 32
  if (omp_control_tool(omp_control_tool_flush, 0) /= omp_control_tool_notool) error stop 33
  call omp_init_lock_with_hint(lock, omp_sync_hint_contended)
  call omp_init_nest_lock_with_hint(nest, omp_sync_hint_none)
  if (.not. omp_test_lock(lock)) error stop 34
  call omp_set_nest_lock(nest)
  if (omp_test_nest_lock(nest) /= 2) error stop 35
  call omp_unset_lock(lock)
  call omp_unset_nest_lock(nest)
  call omp_unset_nest_lock(nest)
  call omp_destroy_lock(lock)
  call omp_destroy_nest_lock(nest)
  call omp_display_env(.false.)
  if (omp_pause_resource(omp_pause_soft, omp_initial_device) /= 0) error stop 36
end subroutine

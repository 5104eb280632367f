!dir$ free
! The OpenMP routines that need an explicit interface. Specifics that end in _8 serve programs compiled with -i8.

! ---- Settings and places

interface omp_get_schedule
  subroutine omp_get_schedule(kind, chunk_size)
    integer(4), intent(out) :: kind, chunk_size
  end subroutine
  subroutine omp_get_schedule_8(kind, chunk_size) bind(c, name='_jf_omp_get_schedule_8')
    integer(4), intent(out) :: kind
    integer(8), intent(out) :: chunk_size
  end subroutine
end interface

interface omp_get_place_proc_ids
  subroutine omp_get_place_proc_ids(place_num, ids)
    integer(4), intent(in) :: place_num
    integer(4), intent(out) :: ids(*)
  end subroutine
  subroutine omp_get_place_proc_ids_8(place_num, ids) bind(c, name='_jf_omp_get_place_proc_ids_8')
    integer(8), intent(in) :: place_num
    integer(8), intent(out) :: ids(*)
  end subroutine
end interface

interface omp_get_partition_place_nums
  subroutine omp_get_partition_place_nums(place_nums)
    integer(4), intent(out) :: place_nums(*)
  end subroutine
  subroutine omp_get_partition_place_nums_8(place_nums) bind(c, name='_jf_omp_get_partition_place_nums_8')
    integer(8), intent(out) :: place_nums(*)
  end subroutine
end interface

interface omp_display_env
  subroutine omp_display_env(verbose) bind(c)
    logical(4), value :: verbose
  end subroutine
  subroutine omp_display_env_8(verbose) bind(c, name='omp_display_env')
    logical(8), value :: verbose
  end subroutine
end interface

interface
  subroutine omp_set_affinity_format(format)
    character(*), intent(in) :: format
  end subroutine
  integer(4) function omp_get_affinity_format(buffer)
    character(*), intent(out) :: buffer
  end function
  subroutine omp_display_affinity(format)
    character(*), intent(in) :: format
  end subroutine
  integer(4) function omp_capture_affinity(buffer, format)
    character(*), intent(out) :: buffer
    character(*), intent(in) :: format
  end function
end interface

! ---- Events, resources and tools

interface
  subroutine omp_fulfill_event(event) bind(c)
    import :: omp_event_handle_kind
    integer(omp_event_handle_kind), value :: event
  end subroutine
  integer(4) function omp_pause_resource_all(kind) bind(c)
    integer(4), value :: kind
  end function
end interface

interface omp_pause_resource
  integer(4) function omp_pause_resource(kind, device_num) bind(c, name='_jf_omp_pause_resource')
    integer(4), intent(in) :: kind, device_num
  end function
  integer(4) function omp_pause_resource_8(kind, device_num) bind(c, name='_jf_omp_pause_resource')
    integer(4), intent(in) :: kind
    integer(8), intent(in) :: device_num
  end function
end interface

interface omp_control_tool
  integer(4) function omp_control_tool(command, modifier) bind(c, name='_jf_omp_control_tool')
    integer(4), intent(in) :: command, modifier
  end function
  integer(4) function omp_control_tool_8(command, modifier) bind(c, name='_jf_omp_control_tool')
    integer(4), intent(in) :: command
    integer(8), intent(in) :: modifier
  end function
end interface

! ---- Allocators

interface omp_init_allocator
  function omp_init_allocator(memspace, ntraits, traits) bind(c, name='_jf_omp_init_allocator')
    import :: omp_allocator_handle_kind, omp_memspace_handle_kind, omp_alloctrait
    integer(omp_allocator_handle_kind) :: omp_init_allocator
    integer(omp_memspace_handle_kind), intent(in) :: memspace
    integer(4), intent(in) :: ntraits
    type(omp_alloctrait), intent(in) :: traits(*)
  end function
  function omp_init_allocator_8(memspace, ntraits, traits) bind(c, name='_jf_omp_init_allocator')
    import :: omp_allocator_handle_kind, omp_memspace_handle_kind, omp_alloctrait
    integer(omp_allocator_handle_kind) :: omp_init_allocator_8
    integer(omp_memspace_handle_kind), intent(in) :: memspace
    integer(8), intent(in) :: ntraits
    type(omp_alloctrait), intent(in) :: traits(*)
  end function
end interface

interface
  subroutine omp_destroy_allocator(allocator) bind(c)
    import :: omp_allocator_handle_kind
    integer(omp_allocator_handle_kind), value :: allocator
  end subroutine
  subroutine omp_set_default_allocator(allocator) bind(c)
    import :: omp_allocator_handle_kind
    integer(omp_allocator_handle_kind), value :: allocator
  end subroutine
  function omp_get_default_allocator() bind(c)
    import :: omp_allocator_handle_kind
    integer(omp_allocator_handle_kind) :: omp_get_default_allocator
  end function
  function omp_alloc(size, allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_size_t
    import :: omp_allocator_handle_kind
    type(c_ptr) :: omp_alloc
    integer(c_size_t), value :: size
    integer(omp_allocator_handle_kind), value :: allocator
  end function
  function omp_aligned_alloc(alignment, size, allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_size_t
    import :: omp_allocator_handle_kind
    type(c_ptr) :: omp_aligned_alloc
    integer(c_size_t), value :: alignment, size
    integer(omp_allocator_handle_kind), value :: allocator
  end function
  function omp_calloc(nmemb, size, allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_size_t
    import :: omp_allocator_handle_kind
    type(c_ptr) :: omp_calloc
    integer(c_size_t), value :: nmemb, size
    integer(omp_allocator_handle_kind), value :: allocator
  end function
  function omp_aligned_calloc(alignment, nmemb, size, allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_size_t
    import :: omp_allocator_handle_kind
    type(c_ptr) :: omp_aligned_calloc
    integer(c_size_t), value :: alignment, nmemb, size
    integer(omp_allocator_handle_kind), value :: allocator
  end function
  function omp_realloc(ptr, size, allocator, free_allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_size_t
    import :: omp_allocator_handle_kind
    type(c_ptr) :: omp_realloc
    type(c_ptr), value :: ptr
    integer(c_size_t), value :: size
    integer(omp_allocator_handle_kind), value :: allocator, free_allocator
  end function
  subroutine omp_free(ptr, allocator) bind(c)
    use, intrinsic :: iso_c_binding, only: c_ptr
    import :: omp_allocator_handle_kind
    type(c_ptr), value :: ptr
    integer(omp_allocator_handle_kind), value :: allocator
  end subroutine
end interface

! ---- The memory of devices

interface
  function omp_target_alloc(size, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    type(c_ptr) :: omp_target_alloc
    integer(c_size_t), value :: size
    integer(c_int), value :: device_num
  end function
  subroutine omp_target_free(device_ptr, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr
    type(c_ptr), value :: device_ptr
    integer(c_int), value :: device_num
  end subroutine
  function omp_target_is_present(ptr, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr
    integer(c_int) :: omp_target_is_present
    type(c_ptr), value :: ptr
    integer(c_int), value :: device_num
  end function
  function omp_target_is_accessible(ptr, size, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    integer(c_int) :: omp_target_is_accessible
    type(c_ptr), value :: ptr
    integer(c_size_t), value :: size
    integer(c_int), value :: device_num
  end function
  function omp_target_memcpy(dst, src, length, dst_offset, src_offset, dst_device_num, src_device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    integer(c_int) :: omp_target_memcpy
    type(c_ptr), value :: dst, src
    integer(c_size_t), value :: length, dst_offset, src_offset
    integer(c_int), value :: dst_device_num, src_device_num
  end function
  function omp_target_memcpy_async(dst, src, length, dst_offset, src_offset, dst_device_num, src_device_num, &
      depobj_count, depobj_list) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    import :: omp_depend_kind
    integer(c_int) :: omp_target_memcpy_async
    type(c_ptr), value :: dst, src
    integer(c_size_t), value :: length, dst_offset, src_offset
    integer(c_int), value :: dst_device_num, src_device_num, depobj_count
    integer(omp_depend_kind), optional :: depobj_list(*)
  end function
  function omp_target_memcpy_rect(dst, src, element_size, num_dims, volume, dst_offsets, src_offsets, &
      dst_dimensions, src_dimensions, dst_device_num, src_device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    integer(c_int) :: omp_target_memcpy_rect
    type(c_ptr), value :: dst, src
    integer(c_size_t), value :: element_size
    integer(c_int), value :: num_dims, dst_device_num, src_device_num
    integer(c_size_t), intent(in) :: volume(*), dst_offsets(*), src_offsets(*), dst_dimensions(*), src_dimensions(*)
  end function
  function omp_target_memcpy_rect_async(dst, src, element_size, num_dims, volume, dst_offsets, src_offsets, &
      dst_dimensions, src_dimensions, dst_device_num, src_device_num, depobj_count, depobj_list) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    import :: omp_depend_kind
    integer(c_int) :: omp_target_memcpy_rect_async
    type(c_ptr), value :: dst, src
    integer(c_size_t), value :: element_size
    integer(c_int), value :: num_dims, dst_device_num, src_device_num, depobj_count
    integer(c_size_t), intent(in) :: volume(*), dst_offsets(*), src_offsets(*), dst_dimensions(*), src_dimensions(*)
    integer(omp_depend_kind), optional :: depobj_list(*)
  end function
  function omp_target_associate_ptr(host_ptr, device_ptr, size, device_offset, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr, c_size_t
    integer(c_int) :: omp_target_associate_ptr
    type(c_ptr), value :: host_ptr, device_ptr
    integer(c_size_t), value :: size, device_offset
    integer(c_int), value :: device_num
  end function
  function omp_target_disassociate_ptr(ptr, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr
    integer(c_int) :: omp_target_disassociate_ptr
    type(c_ptr), value :: ptr
    integer(c_int), value :: device_num
  end function
  function omp_get_mapped_ptr(ptr, device_num) bind(c)
    use, intrinsic :: iso_c_binding, only: c_int, c_ptr
    type(c_ptr) :: omp_get_mapped_ptr
    type(c_ptr), value :: ptr
    integer(c_int), value :: device_num
  end function
end interface

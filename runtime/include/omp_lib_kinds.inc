!dir$ free
! The kinds, constants and types of OpenMP. The values are libomp's.
integer(4), parameter :: openmp_version = 202111

integer(4), parameter :: omp_integer_kind = 4
integer(4), parameter :: omp_logical_kind = 4
integer(4), parameter :: omp_lock_kind = 8
integer(4), parameter :: omp_nest_lock_kind = 8
integer(4), parameter :: omp_sched_kind = 4
integer(4), parameter :: omp_proc_bind_kind = 4
integer(4), parameter :: omp_sync_hint_kind = 4
integer(4), parameter :: omp_lock_hint_kind = 4
integer(4), parameter :: omp_pause_resource_kind = 4
integer(4), parameter :: omp_alloctrait_key_kind = 4
integer(4), parameter :: omp_control_tool_kind = 4
integer(4), parameter :: omp_control_tool_result_kind = 4
integer(4), parameter :: omp_interop_fr_kind = 4
integer(4), parameter :: omp_allocator_handle_kind = kind(loc(0))
integer(4), parameter :: omp_memspace_handle_kind = omp_allocator_handle_kind
integer(4), parameter :: omp_alloctrait_val_kind = omp_allocator_handle_kind
integer(4), parameter :: omp_event_handle_kind = omp_allocator_handle_kind
integer(4), parameter :: omp_depend_kind = omp_allocator_handle_kind
integer(4), parameter :: omp_interop_kind = omp_allocator_handle_kind

integer(omp_sched_kind), parameter :: omp_sched_static = 1
integer(omp_sched_kind), parameter :: omp_sched_dynamic = 2
integer(omp_sched_kind), parameter :: omp_sched_guided = 3
integer(omp_sched_kind), parameter :: omp_sched_auto = 4
integer(omp_sched_kind), parameter :: omp_sched_monotonic = ibset(0_4, 31)

integer(omp_proc_bind_kind), parameter :: omp_proc_bind_false = 0
integer(omp_proc_bind_kind), parameter :: omp_proc_bind_true = 1
integer(omp_proc_bind_kind), parameter :: omp_proc_bind_primary = 2
integer(omp_proc_bind_kind), parameter :: omp_proc_bind_close = 3
integer(omp_proc_bind_kind), parameter :: omp_proc_bind_spread = 4
integer(omp_proc_bind_kind), parameter :: omp_proc_bind_master = omp_proc_bind_primary

integer(omp_sync_hint_kind), parameter :: omp_sync_hint_none = 0
integer(omp_sync_hint_kind), parameter :: omp_sync_hint_uncontended = 1
integer(omp_sync_hint_kind), parameter :: omp_sync_hint_contended = 2
integer(omp_sync_hint_kind), parameter :: omp_sync_hint_nonspeculative = 4
integer(omp_sync_hint_kind), parameter :: omp_sync_hint_speculative = 8
integer(omp_lock_hint_kind), parameter :: omp_lock_hint_none = omp_sync_hint_none
integer(omp_lock_hint_kind), parameter :: omp_lock_hint_uncontended = omp_sync_hint_uncontended
integer(omp_lock_hint_kind), parameter :: omp_lock_hint_contended = omp_sync_hint_contended
integer(omp_lock_hint_kind), parameter :: omp_lock_hint_nonspeculative = omp_sync_hint_nonspeculative
integer(omp_lock_hint_kind), parameter :: omp_lock_hint_speculative = omp_sync_hint_speculative

integer(omp_pause_resource_kind), parameter :: omp_pause_soft = 1
integer(omp_pause_resource_kind), parameter :: omp_pause_hard = 2

integer(4), parameter :: omp_initial_device = -1
integer(4), parameter :: omp_invalid_device = -2

integer(omp_control_tool_kind), parameter :: omp_control_tool_start = 1
integer(omp_control_tool_kind), parameter :: omp_control_tool_pause = 2
integer(omp_control_tool_kind), parameter :: omp_control_tool_flush = 3
integer(omp_control_tool_kind), parameter :: omp_control_tool_end = 4
integer(omp_control_tool_result_kind), parameter :: omp_control_tool_notool = -2
integer(omp_control_tool_result_kind), parameter :: omp_control_tool_nocallback = -1
integer(omp_control_tool_result_kind), parameter :: omp_control_tool_success = 0
integer(omp_control_tool_result_kind), parameter :: omp_control_tool_ignored = 1

integer(omp_interop_kind), parameter :: omp_interop_none = 0
integer(omp_interop_fr_kind), parameter :: omp_ifr_cuda = 1
integer(omp_interop_fr_kind), parameter :: omp_ifr_cuda_driver = 2
integer(omp_interop_fr_kind), parameter :: omp_ifr_opencl = 3
integer(omp_interop_fr_kind), parameter :: omp_ifr_sycl = 4
integer(omp_interop_fr_kind), parameter :: omp_ifr_hip = 5
integer(omp_interop_fr_kind), parameter :: omp_ifr_level_zero = 6

integer(omp_memspace_handle_kind), parameter :: omp_default_mem_space = 0
integer(omp_memspace_handle_kind), parameter :: omp_large_cap_mem_space = 1
integer(omp_memspace_handle_kind), parameter :: omp_const_mem_space = 2
integer(omp_memspace_handle_kind), parameter :: omp_high_bw_mem_space = 3
integer(omp_memspace_handle_kind), parameter :: omp_low_lat_mem_space = 4

integer(omp_allocator_handle_kind), parameter :: omp_null_allocator = 0
integer(omp_allocator_handle_kind), parameter :: omp_default_mem_alloc = 1
integer(omp_allocator_handle_kind), parameter :: omp_large_cap_mem_alloc = 2
integer(omp_allocator_handle_kind), parameter :: omp_const_mem_alloc = 3
integer(omp_allocator_handle_kind), parameter :: omp_high_bw_mem_alloc = 4
integer(omp_allocator_handle_kind), parameter :: omp_low_lat_mem_alloc = 5
integer(omp_allocator_handle_kind), parameter :: omp_cgroup_mem_alloc = 6
integer(omp_allocator_handle_kind), parameter :: omp_pteam_mem_alloc = 7
integer(omp_allocator_handle_kind), parameter :: omp_thread_mem_alloc = 8

integer(omp_alloctrait_key_kind), parameter :: omp_atk_sync_hint = 1
integer(omp_alloctrait_key_kind), parameter :: omp_atk_alignment = 2
integer(omp_alloctrait_key_kind), parameter :: omp_atk_access = 3
integer(omp_alloctrait_key_kind), parameter :: omp_atk_pool_size = 4
integer(omp_alloctrait_key_kind), parameter :: omp_atk_fallback = 5
integer(omp_alloctrait_key_kind), parameter :: omp_atk_fb_data = 6
integer(omp_alloctrait_key_kind), parameter :: omp_atk_pinned = 7
integer(omp_alloctrait_key_kind), parameter :: omp_atk_partition = 8

integer(omp_alloctrait_val_kind), parameter :: omp_atv_default = -1
integer(omp_alloctrait_val_kind), parameter :: omp_atv_false = 0
integer(omp_alloctrait_val_kind), parameter :: omp_atv_true = 1
integer(omp_alloctrait_val_kind), parameter :: omp_atv_contended = 3
integer(omp_alloctrait_val_kind), parameter :: omp_atv_uncontended = 4
integer(omp_alloctrait_val_kind), parameter :: omp_atv_serialized = 5
integer(omp_alloctrait_val_kind), parameter :: omp_atv_private = 6
integer(omp_alloctrait_val_kind), parameter :: omp_atv_all = 7
integer(omp_alloctrait_val_kind), parameter :: omp_atv_thread = 8
integer(omp_alloctrait_val_kind), parameter :: omp_atv_pteam = 9
integer(omp_alloctrait_val_kind), parameter :: omp_atv_cgroup = 10
integer(omp_alloctrait_val_kind), parameter :: omp_atv_default_mem_fb = 11
integer(omp_alloctrait_val_kind), parameter :: omp_atv_null_fb = 12
integer(omp_alloctrait_val_kind), parameter :: omp_atv_abort_fb = 13
integer(omp_alloctrait_val_kind), parameter :: omp_atv_allocator_fb = 14
integer(omp_alloctrait_val_kind), parameter :: omp_atv_environment = 15
integer(omp_alloctrait_val_kind), parameter :: omp_atv_nearest = 16
integer(omp_alloctrait_val_kind), parameter :: omp_atv_blocked = 17
integer(omp_alloctrait_val_kind), parameter :: omp_atv_interleaved = 18
integer(omp_alloctrait_val_kind), parameter :: omp_atv_sequential = omp_atv_serialized

! BIND(C) makes it the same type wherever omp_lib.h is included.
type, bind(c) :: omp_alloctrait
  integer(omp_alloctrait_key_kind) :: key
  integer(omp_alloctrait_val_kind) :: value
end type

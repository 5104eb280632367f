// What omp_lib calls where C's routine takes other arguments. A number that is only read may be an
// INTEGER(8), whose low half comes first.
#include <string.h>

#include "omplib/omplib.h"

// The array of 64-bit numbers starts with as many of 32 bits.
static void widen(int64_t *numbers, int count) {
  for (int i = count - 1; i >= 0; i--) {
    int32_t narrow = 0;
    memcpy(&narrow, (char *)numbers + (size_t)i * sizeof narrow, sizeof narrow);
    numbers[i] = narrow;
  }
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void _jf_omp_get_schedule_8(int32_t *kind, int64_t *chunk) {
  omp_get_schedule(kind, (int32_t *)chunk);
  widen(chunk, 1);
}

void _jf_omp_get_place_proc_ids_8(const int32_t *place, int64_t *ids) {
  omp_get_place_proc_ids(*place, (int32_t *)ids);
  widen(ids, omp_get_place_num_procs(*place));
}

void _jf_omp_get_partition_place_nums_8(int64_t *places) {
  omp_get_partition_place_nums((int32_t *)places);
  widen(places, omp_get_partition_num_places());
}

int32_t _jf_omp_pause_resource(const int32_t *kind, const int32_t *device) {
  return omp_pause_resource(*kind,
                            *device == OMP_INITIAL_DEVICE ? omp_get_initial_device() : *device);
}

int32_t _jf_omp_control_tool(const int32_t *command, const int32_t *modifier) {
  return omp_control_tool(*command, *modifier, NULL);
}

uintptr_t _jf_omp_init_allocator(const uintptr_t *space, const int32_t *count,
                                 const AllocatorTrait *traits) {
  return omp_init_allocator(*space, *count, traits);
}
// NOLINTEND(bugprone-reserved-identifier)

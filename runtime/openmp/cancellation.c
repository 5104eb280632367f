// CANCEL of regions and worksharing constructs. libomp has one flag for both, which a thread may
// set again while a slower one has yet to read it, so that they wait at different barriers. It
// serves only a team that C code started, which has no flags of ours.
#include "openmp/team.h"

// Null also unless cancellation is on.
static Member *member(void) { return omp_get_cancellation() ? jf_omp_member() : NULL; }

// Each thread of a cancelled region learns of it at one such barrier, perhaps the region's last.
int32_t _jf_omp_cancellable_barrier(void) {
  Member *self = member();
  if (self && self->has_left) {
    return 1;
  }
  if (!self) {
    // The second barrier keeps a quick thread from setting libomp's flag while a slow one reads it.
    if (!__kmpc_cancel_barrier(JF_OMP_HERE) && omp_get_cancellation()) {
      _jf_omp_barrier();
    }
    return 0;
  }
  _jf_omp_barrier();
  // Between the barriers nobody can cancel, so all threads read the same.
  self->has_left = self->team->is_region_cancelled;
  self->team->is_worksharing_cancelled = false;
  _jf_omp_barrier();
  return self->has_left;
}

int32_t _jf_omp_cancel(JfOmpCancelled construct, int32_t activate) {
  if (!omp_get_cancellation()) {
    return 0;
  }
  Member *self = member();
  if (construct == JF_OMP_CANCELLED_TASKGROUP || !self) {
    return (activate ? __kmpc_cancel(JF_OMP_HERE, (int32_t)construct)
                     : __kmpc_cancellationpoint(JF_OMP_HERE, (int32_t)construct)) ||
           (self && self->team->is_region_cancelled);
  }
  atomic_bool *flag = construct == JF_OMP_CANCELLED_PARALLEL
                          ? &self->team->is_region_cancelled
                          : &self->team->is_worksharing_cancelled;
  if (activate) {
    *flag = true;
  }
  return *flag;
}

// Tasks whose code the compiler has seen whole, so that nothing in it can tell a call from a task.
#include "openmp/task_sites.h"

enum { DEFERRAL_COST = 200, UNTIMED_RUN = 15 };

// Reading the clock takes as long as a short task, so most go untimed once time has been saved.
static bool call_if_quicker(RegionCode code, void *data) {
  Member *self = jf_omp_member();
  TaskSite *site = self ? jf_omp_quick_site(self, code) : NULL;
  if (site == NULL) {
    return false;
  }
  if (site->untimed > 0) {
    site->untimed--;
    code(data);
    return true;
  }
  int64_t start = jf_omp_nanoseconds();
  code(data);
  int64_t saving = DEFERRAL_COST - (jf_omp_nanoseconds() - start);
  int64_t stands_for = saving > 0 ? UNTIMED_RUN + 1 : 1;
  jf_omp_note_saving(site, code, site->saved_nanoseconds + stands_for * saving);
  site->untimed = (int32_t)stands_for - 1;
  return true;
}

// The tasks that a final one makes are undeferred and final too, so it can stand for them all.
void _jf_omp_known_task(void *code, void *data, ptrdiff_t bytes, int32_t options,
                        int32_t priority) {
  if (omp_in_final() && !omp_get_cancellation()) {
    ((RegionCode)code)(data);
  } else {
    _jf_omp_task(code, data, bytes, options, priority, NULL, 0);
  }
}

void _jf_omp_leaf_task(void *code, void *data, ptrdiff_t bytes, int32_t options, int32_t priority) {
  if (omp_get_cancellation()) {
    _jf_omp_task(code, data, bytes, options, priority, NULL, 0);
  } else if (!(options & JF_OMP_TASK_OPTION_DEFERRED)) {
    ((RegionCode)code)(data);
  } else if (!call_if_quicker((RegionCode)code, data)) {
    _jf_omp_known_task(code, data, bytes, options, priority);
  }
}

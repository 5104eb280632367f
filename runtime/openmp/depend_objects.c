// DEPOBJ. As with clang, the element before an object's dependences holds their number.
#include "openmp/depend_objects.h"

ptrdiff_t _jf_omp_depobj_new(const int64_t *dependence) {
  KmpDependence *list = _jf_allocate(2 * sizeof *list, NULL, 0);
  list[0] = (KmpDependence){.address = 1};
  list[1] = (KmpDependence){(intptr_t)dependence[0], 1, (uint8_t)dependence[1]};
  return (ptrdiff_t)&list[1];
}

void _jf_omp_depobj_update(ptrdiff_t object, JfOmpDependence kind) {
  jf_omp_held_by(object)->kind = (uint8_t)kind;
}

void _jf_omp_depobj_destroy(ptrdiff_t object) { _jf_free(jf_omp_held_by(object) - 1); }

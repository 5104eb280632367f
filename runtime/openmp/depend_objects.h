#ifndef JFLANG_OPENMP_DEPEND_OBJECTS_H
#define JFLANG_OPENMP_DEPEND_OBJECTS_H

#include "openmp/libomp.h"

// A depend object is the address of its dependence.
static inline KmpDependence *jf_omp_held_by(ptrdiff_t object) {
  return (KmpDependence *)object;  // NOLINT(performance-no-int-to-ptr)
}

#endif

// The objects that the work queue walks, and how they are found from a type's table.
#ifndef JFLANG_CORE_ELEMENTS_H
#define JFLANG_CORE_ELEMENTS_H

#include "core/runtime.h"

// Where the elements of a scalar or an array lie.
typedef struct {
  char *base;
  const JfDimension *dims;
  size_t count;
  ptrdiff_t stride;  // between any two neighbours, unless `scattered`
  int rank;
  bool scattered;
} Elements;

// By fields, since wider loads would stall on the stores that have just made `from`.
static inline void jf_set_elements(Elements *to, const Elements *from) {
  to->base = from->base;
  to->dims = from->dims;
  to->count = from->count;
  to->stride = from->stride;
  to->rank = from->rank;
  to->scattered = from->scattered;
}

static inline bool jf_type_is(const JfType *type, int traits) { return type->traits & traits; }

static inline bool jf_component_is(const JfComponent *component, int traits) {
  return component->traits & traits;
}

static inline void *jf_binding(const JfType *type, int number) {
  return ((void *const *)(type + 1))[number - 1];
}

static inline const JfType *jf_addendum(const JfDescriptor *descriptor, int rank) {
  return *(const JfType *const *)(descriptor->dims + rank);
}

static inline size_t jf_count_of(const JfDimension *dims, int rank) {
  size_t count = 1;
  for (int d = 0; d < rank; d++) {
    count *= dims[d].extent > 0 ? (size_t)dims[d].extent : 0;
  }
  return count;
}

static inline Elements jf_elements_of(const JfDescriptor *descriptor) {
  Elements elements = {descriptor->base, descriptor->dims, 1, 0, descriptor->rank, false};
  for (int d = 0; d < elements.rank; d++) {
    const JfDimension *dim = &descriptor->dims[d];
    if (elements.count == 1) {
      elements.stride = dim->stride;
    } else if (dim->extent > 1 && dim->stride != (ptrdiff_t)elements.count * elements.stride) {
      elements.scattered = true;
    }
    elements.count *= dim->extent > 0 ? (size_t)dim->extent : 0;
  }
  return elements;
}

// The element at `index` in array element order. A scalar stands at every index.
static inline char *jf_element(const Elements *elements, size_t index) {
  if (!elements->scattered) {
    return elements->base + (ptrdiff_t)index * elements->stride;
  }
  char *element = elements->base;
  for (int d = 0; d < elements->rank; d++) {
    size_t extent = (size_t)elements->dims[d].extent;
    element += (ptrdiff_t)(index % extent) * elements->dims[d].stride;
    index /= extent;
  }
  return element;
}

static inline bool jf_is_packed(const Elements *elements, size_t count, size_t bytes) {
  return count <= 1 || (!elements->scattered && elements->stride == (ptrdiff_t)bytes);
}

// Copies what has been filled so far, in pieces that stay in the first cache.
static inline void jf_repeat_element(char *to, const char *element, size_t bytes, size_t count) {
  enum { MOST_PIECE = 4096 };
  __builtin_memcpy(to, element, bytes);
  for (size_t done = bytes, piece = bytes; done < count * bytes; done += piece) {
    piece = jf_min_size(done <= MOST_PIECE ? done : piece, count * bytes - done);
    __builtin_memcpy(to + done, to, piece);
  }
}

static inline void jf_copy_elements(const Elements *to, const Elements *from, size_t bytes) {
  if (jf_is_packed(to, to->count, bytes) && jf_is_packed(from, to->count, bytes)) {
    __builtin_memcpy(to->base, from->base, to->count * bytes);
    return;
  }
  if (jf_is_packed(to, to->count, bytes) && !from->scattered && from->stride == 0) {
    jf_repeat_element(to->base, from->base, bytes, to->count);
    return;
  }
  for (size_t i = 0; i < to->count; i++) {
    __builtin_memcpy(jf_element(to, i), jf_element(from, i), bytes);
  }
}

static inline void jf_zero_elements(const Elements *elements, size_t bytes) {
  if (jf_is_packed(elements, elements->count, bytes)) {
    __builtin_memset(elements->base, 0, elements->count * bytes);
    return;
  }
  for (size_t i = 0; i < elements->count; i++) {
    __builtin_memset(jf_element(elements, i), 0, bytes);
  }
}

// In what follows, `slot` is the storage of a component within its object.

// The address of an allocatable's data, which comes first in a descriptor too.
static inline void **jf_data_in(char *slot) { return (void **)slot; }

// An allocatable must be allocated for this and the rest.
static inline const JfType *jf_type_in(const JfComponent *component, const char *slot) {
  return jf_component_is(component, JF_COMPONENT_TRAIT_POLYMORPHIC)
             ? jf_addendum((const JfDescriptor *)slot, component->rank)
             : component->type;
}

static inline size_t jf_element_bytes_in(const JfComponent *component, const char *slot) {
  return (size_t)(jf_component_is(component, JF_COMPONENT_TRAIT_DESCRIPTOR)
                      ? ((const JfDescriptor *)slot)->element_bytes
                      : component->element_bytes);
}

static inline size_t jf_count_in(const JfComponent *component, const char *slot) {
  if (!jf_component_is(component, JF_COMPONENT_TRAIT_DESCRIPTOR)) {
    return (size_t)component->count;
  }
  const JfDimension *dims = ((const JfDescriptor *)slot)->dims;
  return component->rank == 0   ? 1
         : component->rank == 1 ? jf_count_of(dims, 1)
                                : jf_count_of(dims, component->rank);
}

// An empty array of a type with LEN parameters keeps them in one element, which owns nothing.
static inline bool jf_has_sample_in(const JfComponent *component, const char *slot) {
  return component->rank > 0 && jf_component_is(component, JF_COMPONENT_TRAIT_DESCRIPTOR) &&
         ((const JfDescriptor *)slot)->dims[0].stride == 0;
}

static inline size_t jf_data_bytes_in(const JfComponent *component, const char *slot) {
  size_t count = jf_count_in(component, slot);
  return (count == 0 && jf_has_sample_in(component, slot) ? 1 : count) *
         jf_element_bytes_in(component, slot);
}

static inline Elements jf_elements_in(const JfComponent *component, char *slot) {
  Elements elements = {
      .base = jf_component_is(component, JF_COMPONENT_TRAIT_ALLOCATABLE) ? *jf_data_in(slot) : slot,
      .dims = component->dims,
      .count = jf_count_in(component, slot),
      .stride = (ptrdiff_t)jf_element_bytes_in(component, slot),
      .rank = component->rank};
  if (jf_component_is(component, JF_COMPONENT_TRAIT_DESCRIPTOR)) {
    elements.dims = ((const JfDescriptor *)slot)->dims;
  }
  return elements;
}

#endif

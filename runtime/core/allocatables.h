// Operations on one allocatable component, which leave alone whatever its elements own.
#ifndef JFLANG_CORE_ALLOCATABLES_H
#define JFLANG_CORE_ALLOCATABLES_H

#include "core/bytes.h"
#include "core/elements.h"

// The data is from the default allocator.
JF_INLINE void jf_set_data(const JfComponent *part, char *slot, void *data) {
  *jf_data_in(slot) = data;
  // A needless store of one byte would stall the next copy of the descriptor.
  if (jf_component_is(part, JF_COMPONENT_TRAIT_DESCRIPTOR) &&
      (((JfDescriptor *)slot)->flags & JF_DESCRIPTOR_FLAG_ALLOCATOR)) {
    ((JfDescriptor *)slot)->flags &= (int8_t)~JF_DESCRIPTOR_FLAG_ALLOCATOR;
  }
}

// Gives `to` the bounds, length and type of `from`, and data of its own.
JF_INLINE void jf_describe_like(const JfComponent *part, char *to, const char *from, void *data) {
  jf_copy_bytes(to, from, (size_t)part->storage_bytes);
  jf_set_data(part, to, data);
  const void *original = *(void *const *)from;
  if (jf_has_sample_in(part, from) && data != NULL && data != original) {
    jf_copy_bytes(data, original, jf_element_bytes_in(part, from));
  }
}

// `to` has no data, and gets raw storage.
static inline bool jf_allocate_like(const JfComponent *part, char *to, char *from) {
  void *data = _jf_try_allocate((ptrdiff_t)jf_data_bytes_in(part, from));
  if (data != NULL) {
    jf_describe_like(part, to, from, data);
  }
  return data != NULL;
}

static inline void jf_deallocate(char *slot) {
  if (*jf_data_in(slot) != NULL) {
    _jf_free(*jf_data_in(slot));
    *jf_data_in(slot) = NULL;
  }
}

// `to` has no data, or data that owns nothing.
JF_INLINE void jf_take_over(const JfComponent *part, char *to, char *from) {
  jf_deallocate(to);
  if (*jf_data_in(from) != NULL) {
    jf_copy_bytes(to, from, (size_t)part->storage_bytes);
    *jf_data_in(from) = NULL;
  }
}

JF_INLINE bool jf_assign_plain(bool takes_over, const JfComponent *part, char *to, char *from) {
  if (takes_over || *jf_data_in(from) == NULL) {
    jf_take_over(part, to, from);
    return true;
  }
  size_t bytes = jf_data_bytes_in(part, from);
  void *data = *jf_data_in(to);
  if (data == NULL || jf_data_bytes_in(part, to) != bytes) {
    jf_deallocate(to);
    data = _jf_try_allocate((ptrdiff_t)bytes);
    if (data == NULL) {
      return false;
    }
  }
  jf_describe_like(part, to, from, data);
  jf_copy_bytes(data, *jf_data_in(from), bytes);
  return true;
}

#endif

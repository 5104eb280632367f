// Operations on descriptors whose rank or type compiled code does not know.
#include <string.h>

#include "core/descriptor.h"

ptrdiff_t _jf_descriptor_size(const JfDescriptor *array) {
  ptrdiff_t size = 1;
  for (int dim = 0; dim < array->rank; dim++) {
    size *= array->dims[dim].extent;
  }
  return size;
}

int32_t _jf_descriptor_is_contiguous(const JfDescriptor *array) {
  ptrdiff_t expected = array->element_bytes;
  bool adjacent = true;
  for (int dim = 0; dim < array->rank; dim++) {
    adjacent &= array->dims[dim].extent == 1 || array->dims[dim].stride == expected;
    expected *= array->dims[dim].extent;
  }
  return adjacent || _jf_descriptor_size(array) == 0;
}

int32_t _jf_descriptor_associated(const JfDescriptor *pointer, const JfDescriptor *target) {
  bool same =
      pointer->base != NULL && pointer->base == target->base && pointer->rank == target->rank;
  for (int dim = 0; same && dim < pointer->rank; dim++) {
    const JfDimension *one = &pointer->dims[dim];
    const JfDimension *other = &target->dims[dim];
    same = one->extent > 0 && one->extent == other->extent &&
           (one->extent == 1 || one->stride == other->stride);
  }
  return same;
}

void _jf_descriptor_forward(JfDescriptor *to, const JfDescriptor *from, ptrdiff_t lower,
                            void *table, ptrdiff_t element_bytes) {
  bool has_addendum = (from->flags & JF_DESCRIPTOR_FLAG_ADDENDUM) != 0;
  memcpy(
      to, from,
      sizeof *from + (size_t)from->rank * sizeof(JfDimension) + (has_addendum ? sizeof table : 0));
  to->attribute = JF_DESCRIPTOR_ATTRIBUTE_OTHER;
  for (int dim = 0; dim < to->rank; dim++) {
    to->dims[dim].lower = lower;
  }
  if (table != NULL) {
    memcpy(&to->dims[to->rank], (const void *)&table, sizeof table);
    to->flags |= JF_DESCRIPTOR_FLAG_ADDENDUM;
  }
  if (element_bytes >= 0) {
    to->element_bytes = element_bytes;
  }
}

static void copy_elements(const JfDescriptor *scattered, char *packed, bool to_packed) {
  Array array;
  jf_array_from_descriptor(&array, scattered);
  size_t run_bytes = jf_array_take_run(&array) * (size_t)scattered->element_bytes;
  size_t runs = jf_array_count(&array);
  for (size_t i = 0; i < runs; i++, packed += run_bytes) {
    char *run = array.base + jf_array_offset(&array, i);
    memcpy(to_packed ? packed : run, to_packed ? run : packed, run_bytes);
  }
}

void _jf_descriptor_pack(JfDescriptor *packed, const char *file, int32_t line) {
  if (_jf_descriptor_is_contiguous(packed)) {
    return;
  }
  char *copy = _jf_allocate(_jf_descriptor_size(packed) * packed->element_bytes, file, line);
  copy_elements(packed, copy, true);
  packed->base = copy;
  ptrdiff_t stride = packed->element_bytes;
  for (int dim = 0; dim < packed->rank; dim++) {
    packed->dims[dim].stride = stride;
    stride *= packed->dims[dim].extent;
  }
}

void _jf_descriptor_unpack(const JfDescriptor *original, const JfDescriptor *packed,
                           int32_t copy_back) {
  if (packed->base == original->base) {
    return;
  }
  if (copy_back) {
    copy_elements(original, packed->base, false);
  }
  _jf_free(packed->base);
}

void *_jf_descriptor_without_gaps(void *given) {
  const JfDescriptor *original = given;
  if (original == NULL || _jf_descriptor_is_contiguous(original)) {
    return given;
  }
  size_t bytes = sizeof *original + (size_t)original->rank * sizeof(JfDimension);
  JfDescriptor *packed = memcpy(_jf_allocate((ptrdiff_t)bytes, NULL, 0), original, bytes);
  packed->flags = 0;
  _jf_descriptor_pack(packed, NULL, 0);
  return packed;
}

void _jf_descriptor_restore(const JfDescriptor *given, JfDescriptor *used, int32_t copy_back) {
  if (used != given) {
    _jf_descriptor_unpack(given, used, copy_back);
    _jf_free(used);
  }
}

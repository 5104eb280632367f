#include "core/descriptor.h"

void jf_array_from_descriptor(Array *array, const JfDescriptor *descriptor) {
  array->base = descriptor->base;
  array->element_bytes = (size_t)descriptor->element_bytes;
  array->type = (JfTypeCode)descriptor->type;
  array->rank = (uint8_t)descriptor->rank;
  for (int d = 0; d < array->rank; d++) {
    array->dims[d] = descriptor->dims[d];
  }
}

size_t jf_array_count(const Array *array) {
  size_t count = 1;
  for (int d = 0; d < array->rank; d++) {
    count *= array->dims[d].extent > 0 ? (size_t)array->dims[d].extent : 0;
  }
  return count;
}

ptrdiff_t jf_array_offset(const Array *array, size_t index) {
  ptrdiff_t offset = 0;
  for (int d = 0; d < array->rank; d++) {
    size_t extent = (size_t)array->dims[d].extent;
    if (index < extent) {
      return offset + (ptrdiff_t)index * array->dims[d].stride;
    }
    offset += (ptrdiff_t)(index % extent) * array->dims[d].stride;
    index /= extent;
  }
  return offset;
}

size_t jf_array_take_run(Array *array) {
  size_t run = 1;
  int taken = 0;
  for (; taken < array->rank; taken++) {
    const JfDimension *dim = &array->dims[taken];
    bool adjacent = dim->extent > 1 && dim->stride == (ptrdiff_t)(run * array->element_bytes);
    if (!adjacent && dim->extent != 1) {
      break;
    }
    run *= (size_t)dim->extent;
  }
  array->rank -= taken;
  for (int d = 0; d < array->rank; d++) {
    array->dims[d] = array->dims[d + taken];
  }
  return run;
}

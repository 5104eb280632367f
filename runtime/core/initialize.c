// Default initialization.
#include "core/operations.h"

Progress jf_start_initialize(Queue *queue, const JfType *type, const Elements *raw) {
  (void)queue;
  if (jf_type_is(type, JF_TYPE_TRAIT_ZERO_DEFAULT)) {
    jf_zero_elements(raw, (size_t)type->bytes);
  } else if (type->default_value != NULL) {
    jf_copy_elements(raw, &(Elements){.base = type->default_value}, (size_t)type->bytes);
  }
  return DONE;
}

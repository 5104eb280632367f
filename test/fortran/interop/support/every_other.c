#include <ISO_Fortran_binding.h>

// Calls a procedure on every other element of a vector.
void every_other(const CFI_cdesc_t *whole, void (*procedure)(CFI_cdesc_t *)) {
  CFI_CDESC_T(1) storage;
  CFI_cdesc_t *section = (CFI_cdesc_t *)&storage;
  CFI_index_t stride = 2;
  CFI_establish(section, NULL, CFI_attribute_other, whole->type, whole->elem_len, 1, NULL);
  CFI_section(section, whole, NULL, NULL, &stride);
  procedure(section);
}

#include <ISO_Fortran_binding.h>

unsigned widened(unsigned char byte, const CFI_cdesc_t *array) {
  CFI_CDESC_TYPE_T(1, uint16_t) typed;
  CFI_index_t extent = 1;
  int status = CFI_establish((CFI_cdesc_t *)&typed, array->base_addr, CFI_attribute_other,
                             array->type, 0, 1, &extent);
  int fits = status == CFI_SUCCESS && typed.type == CFI_type_uint16_t && typed.elem_len == 2;
  return fits && CFI_type_ucs4_char != CFI_type_char ? byte + typed.base_addr[0] : CFI_FAILURE;
}

#include <ISO_Fortran_binding.h>

// The codes work in #if, and follow the sizes.
#if CFI_type_ptrdiff_t != CFI_type_intptr_t || CFI_type_int_fast8_t < 0 || CFI_type_int_fast32_t < 0
#error "these types are interoperable"
#endif
#define SAME_SIZE(name, bits) \
  _Static_assert((CFI_type_##name == CFI_type_int##bits##_t) == (8 * sizeof(name) == (bits)), #name)
SAME_SIZE(long, 64);
SAME_SIZE(size_t, 64);
SAME_SIZE(size_t, 32);
SAME_SIZE(int_fast8_t, 8);
SAME_SIZE(int_fast16_t, 16);
SAME_SIZE(int_fast16_t, 64);

#define CHECK(condition) \
  if (!(condition)) return __LINE__

typedef struct {
  int key;
  double value;
} Pair;

double add_up(CFI_cdesc_t *values, CFI_cdesc_t *chosen, CFI_cdesc_t *word);

int inspect(CFI_cdesc_t *matrix, CFI_cdesc_t *text, CFI_cdesc_t *names, int n) {
  CHECK(matrix->rank == 2 && matrix->type == CFI_type_float && matrix->dim[0].lower_bound == 0);
  CHECK(matrix->attribute == CFI_attribute_other && !CFI_is_contiguous(matrix));
  CHECK(*(float *)CFI_address(matrix, (CFI_index_t[]){1, 2}) == 11);
  CHECK(text->rank == 0 && text->type == CFI_type_char && text->elem_len == 5);
  CHECK(names->elem_len == 2 && names->dim[0].extent == n && CFI_is_contiguous(names));
  CHECK(CFI_deallocate(matrix) == CFI_INVALID_ATTRIBUTE);
  return 0;
}

void make(CFI_cdesc_t *vector, CFI_cdesc_t *scalar) {
  if (CFI_allocate(vector, (CFI_index_t[]){-1}, (CFI_index_t[]){0}, 0) == CFI_SUCCESS &&
      CFI_allocate(scalar, NULL, NULL, 0) == CFI_SUCCESS) {
    ((int *)vector->base_addr)[0] = 10;
    ((int *)vector->base_addr)[1] = 20;
    *(int *)scalar->base_addr = 5;
  }
}

int call_back(void) {
  Pair pairs[] = {{1, 1.0}, {2, 2.0}, {3, 4.0}};
  char letters[] = "abc";
  CFI_CDESC_T(1) storage[5];
  CFI_cdesc_t *whole = (CFI_cdesc_t *)&storage[0], *values = (CFI_cdesc_t *)&storage[1];
  CFI_cdesc_t *odd = (CFI_cdesc_t *)&storage[2], *pointer = (CFI_cdesc_t *)&storage[3];
  CFI_cdesc_t *word = (CFI_cdesc_t *)&storage[4];
  CHECK(!CFI_establish(whole, pairs, CFI_attribute_other, CFI_type_struct, sizeof(Pair), 1,
                       (CFI_index_t[]){3}));
  CHECK(!CFI_establish(values, NULL, CFI_attribute_other, CFI_type_double, 0, 1, NULL));
  CHECK(!CFI_establish(odd, NULL, CFI_attribute_other, CFI_type_double, 0, 1, NULL));
  CHECK(!CFI_establish(pointer, NULL, CFI_attribute_pointer, CFI_type_double, 0, 1, NULL));
  CHECK(!CFI_establish(word, letters, CFI_attribute_other, CFI_type_char, 3, 0, NULL));
  CHECK(!CFI_select_part(values, whole, offsetof(Pair, value), 0));
  CHECK(CFI_section(odd, values, NULL, (CFI_index_t[]){3}, NULL) == CFI_ERROR_OUT_OF_BOUNDS);
  CHECK(!CFI_section(odd, values, (CFI_index_t[]){2}, (CFI_index_t[]){0}, (CFI_index_t[]){-2}));
  CHECK(!CFI_setpointer(pointer, odd, (CFI_index_t[]){-1}));
  CHECK(add_up(values, pointer, NULL) == 407 && add_up(odd, pointer, word) == 3405);
  return 0;
}

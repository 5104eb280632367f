// The functions of ISO_Fortran_binding.h. One that fails leaves its descriptors as they were.
#include <string.h>

#include "core/types.h"

#pragma GCC visibility push(default)
#include "include/ISO_Fortran_binding.h"
#pragma GCC visibility pop

_Static_assert(sizeof(CFI_cdesc_t) == sizeof(JfDescriptor) &&
                   offsetof(CFI_cdesc_t, type) == offsetof(JfDescriptor, type) &&
                   offsetof(CFI_cdesc_t, attribute) == offsetof(JfDescriptor, attribute) &&
                   CFI_VERSION == JF_DESCRIPTOR_VERSION_CURRENT,
               "the header must agree with the spec");
_Static_assert(CFI_type_int == JF_TYPE_CODE_INTEGER_4 && CFI_type_Bool == JF_TYPE_CODE_LOGICAL_1 &&
                   CFI_type_float == JF_TYPE_CODE_REAL_4 &&
                   CFI_type_float_Complex == JF_TYPE_CODE_COMPLEX_4 &&
                   CFI_type_char == JF_TYPE_CODE_CHARACTER_1 &&
                   CFI_type_struct == JF_TYPE_CODE_DERIVED &&
                   CFI_type_cptr == JF_TYPE_CODE_C_POINTER &&
                   CFI_type_half_float == JF_TYPE_CODE_REAL_2 &&
                   CFI_type_uint8_t == JF_TYPE_CODE_UNSIGNED_1 &&
                   CFI_attribute_allocatable == JF_DESCRIPTOR_ATTRIBUTE_ALLOCATABLE,
               "the header must agree with the spec");

// 0 where the caller must give it.
static size_t size_of(CFI_type_t type) {
  static const size_t real_bytes[] = {2, 4, 8, sizeof(long double), 16};
  JfTypeCode code = (JfTypeCode)type;
  if (jf_is_integer(code) || jf_is_logical(code)) {
    return (size_t)1 << (code -
                         (jf_is_integer(code) ? JF_TYPE_CODE_INTEGER_1 : JF_TYPE_CODE_LOGICAL_1));
  }
  if (jf_is_unsigned(code)) {
    return (size_t)1 << (code - JF_TYPE_CODE_UNSIGNED_1);
  }
  if (jf_is_real(code)) {
    return real_bytes[jf_real_index(code)];
  }
  if (jf_is_complex(code)) {
    return 2 * real_bytes[jf_real_index(jf_complex_part(code))];
  }
  return type == CFI_type_cptr ? sizeof(void *) : 0;
}

static bool is_assumed_size(const CFI_cdesc_t *dv) {
  return dv->rank > 0 && dv->dim[dv->rank - 1].extent < 0;
}

static bool is_within(const CFI_dim_t *dim, CFI_index_t subscript) {
  return subscript >= dim->lower_bound &&
         (dim->extent < 0 || subscript - dim->lower_bound < dim->extent);
}

void *CFI_address(const CFI_cdesc_t *dv, const CFI_index_t subscripts[]) {
  char *address = dv->base_addr;
  for (int i = 0; i < dv->rank && address != NULL; i++) {
    const CFI_dim_t *dim = &dv->dim[i];
    address = is_within(dim, subscripts[i]) ? address + (subscripts[i] - dim->lower_bound) * dim->sm
                                            : NULL;
  }
  return address;
}

int CFI_allocate(CFI_cdesc_t *dv, const CFI_index_t lower_bounds[],
                 const CFI_index_t upper_bounds[], size_t elem_len) {
  if (dv == NULL) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (dv->attribute == CFI_attribute_other) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (dv->base_addr != NULL) {
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  }
  if (dv->rank > 0 && (lower_bounds == NULL || upper_bounds == NULL)) {
    return CFI_INVALID_EXTENT;
  }
  size_t element_bytes = jf_is_character((JfTypeCode)dv->type) ? elem_len : dv->elem_len;
  CFI_dim_t dims[CFI_MAX_RANK];
  CFI_index_t bytes = (CFI_index_t)element_bytes;
  for (int i = 0; i < dv->rank; i++) {
    CFI_index_t extent =
        upper_bounds[i] < lower_bounds[i] ? 0 : upper_bounds[i] - lower_bounds[i] + 1;
    dims[i] = (CFI_dim_t){lower_bounds[i], extent, bytes};
    if (__builtin_mul_overflow(bytes, extent, &bytes)) {
      return CFI_ERROR_MEM_ALLOCATION;
    }
  }
  dv->base_addr = _jf_try_allocate(bytes);
  if (dv->base_addr == NULL) {
    return CFI_ERROR_MEM_ALLOCATION;
  }
  dv->elem_len = element_bytes;
  memcpy(dv->dim, dims, (size_t)dv->rank * sizeof dims[0]);
  return CFI_SUCCESS;
}

int CFI_deallocate(CFI_cdesc_t *dv) {
  if (dv == NULL) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (dv->base_addr == NULL) {
    return CFI_ERROR_BASE_ADDR_NULL;
  }
  if (dv->attribute == CFI_attribute_other) {
    return CFI_INVALID_ATTRIBUTE;
  }
  _jf_free(dv->base_addr);
  dv->base_addr = NULL;
  return CFI_SUCCESS;
}

static int check_extents(CFI_rank_t rank, const CFI_index_t extents[]) {
  for (int i = 0; i < rank; i++) {
    if (extents == NULL || extents[i] < 0) {
      return CFI_INVALID_EXTENT;
    }
  }
  return CFI_SUCCESS;
}

int CFI_establish(CFI_cdesc_t *dv, void *base_addr, CFI_attribute_t attribute, CFI_type_t type,
                  size_t elem_len, CFI_rank_t rank, const CFI_index_t extents[]) {
  if (dv == NULL) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (rank < 0 || rank > CFI_MAX_RANK) {
    return CFI_INVALID_RANK;
  }
  if (attribute < CFI_attribute_other || attribute > CFI_attribute_allocatable) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (base_addr != NULL && attribute == CFI_attribute_allocatable) {
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  }
  if (type < CFI_type_other || type == 0 || type > CFI_type_uint128_t) {
    return CFI_INVALID_TYPE;
  }
  size_t element_bytes = size_of(type) != 0 ? size_of(type) : elem_len;
  if (element_bytes == 0 && type != CFI_type_char && type != CFI_type_char32_t) {
    return CFI_INVALID_ELEM_LEN;
  }
  if (base_addr != NULL && check_extents(rank, extents) != CFI_SUCCESS) {
    return CFI_INVALID_EXTENT;
  }
  *dv = (CFI_cdesc_t){base_addr, element_bytes, CFI_VERSION, rank, type, attribute, 0};
  CFI_index_t stride = (CFI_index_t)element_bytes;
  for (int i = 0; i < rank; i++) {
    dv->dim[i] = (CFI_dim_t){0, base_addr == NULL ? 0 : extents[i], stride};
    stride *= dv->dim[i].extent;
  }
  return CFI_SUCCESS;
}

int CFI_is_contiguous(const CFI_cdesc_t *dv) {
  return dv != NULL && dv->base_addr != NULL &&
         _jf_descriptor_is_contiguous((const JfDescriptor *)dv);
}

// What CFI_section and CFI_select_part both require.
static int check_part(const CFI_cdesc_t *result, const CFI_cdesc_t *source) {
  if (result == NULL || source == NULL) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (source->base_addr == NULL) {
    return CFI_ERROR_BASE_ADDR_NULL;
  }
  if (result->attribute == CFI_attribute_allocatable) {
    return CFI_INVALID_ATTRIBUTE;
  }
  return source->rank == 0 ? CFI_INVALID_RANK : CFI_SUCCESS;
}

static int check_same_elements(const CFI_cdesc_t *result, const CFI_cdesc_t *source) {
  if (result->elem_len != source->elem_len) {
    return CFI_INVALID_ELEM_LEN;
  }
  return result->type == source->type ? CFI_SUCCESS : CFI_INVALID_TYPE;
}

// A stride of 0 selects one element. The first subscript becomes the lower bound.
static int select_triplet(CFI_dim_t *selected, const CFI_dim_t *dim, CFI_index_t first,
                          CFI_index_t last, CFI_index_t stride) {
  CFI_index_t extent = stride == 0 ? 1 : (last - first + stride) / stride;
  *selected = (CFI_dim_t){first, extent < 0 ? 0 : extent, dim->sm * stride};
  bool is_valid = stride == 0 ? first == last && is_within(dim, first)
                              : extent <= 0 || (is_within(dim, first) &&
                                                is_within(dim, first + (extent - 1) * stride));
  return is_valid ? CFI_SUCCESS : CFI_ERROR_OUT_OF_BOUNDS;
}

int CFI_section(CFI_cdesc_t *result, const CFI_cdesc_t *source, const CFI_index_t lower_bounds[],
                const CFI_index_t upper_bounds[], const CFI_index_t strides[]) {
  int status = check_part(result, source);
  status = status != CFI_SUCCESS ? status : check_same_elements(result, source);
  if (status != CFI_SUCCESS) {
    return status;
  }
  if (upper_bounds == NULL && is_assumed_size(source)) {
    return CFI_INVALID_EXTENT;
  }
  CFI_dim_t dims[CFI_MAX_RANK];
  int rank = 0;
  CFI_index_t offset = 0;
  for (int i = 0; i < source->rank && status == CFI_SUCCESS; i++) {
    const CFI_dim_t *dim = &source->dim[i];
    CFI_index_t first = lower_bounds == NULL ? dim->lower_bound : lower_bounds[i];
    CFI_index_t last = upper_bounds == NULL ? dim->lower_bound + dim->extent - 1 : upper_bounds[i];
    CFI_index_t stride = strides == NULL ? 1 : strides[i];
    status = select_triplet(&dims[rank], dim, first, last, stride);
    if (result->attribute == CFI_attribute_other) {
      dims[rank].lower_bound = 0;
    }
    offset += (first - dim->lower_bound) * dim->sm;
    rank += stride != 0;
  }
  if (status != CFI_SUCCESS || rank != result->rank) {
    return status != CFI_SUCCESS ? status : CFI_INVALID_RANK;
  }
  result->base_addr = (char *)source->base_addr + offset;
  memcpy(result->dim, dims, (size_t)rank * sizeof dims[0]);
  return CFI_SUCCESS;
}

int CFI_select_part(CFI_cdesc_t *result, const CFI_cdesc_t *source, size_t displacement,
                    size_t elem_len) {
  int status = check_part(result, source);
  if (status != CFI_SUCCESS) {
    return status;
  }
  if (result->rank != source->rank) {
    return CFI_INVALID_RANK;
  }
  if (is_assumed_size(source)) {
    return CFI_INVALID_DESCRIPTOR;
  }
  size_t element_bytes = jf_is_character((JfTypeCode)result->type) ? elem_len : result->elem_len;
  if (displacement > source->elem_len || element_bytes > source->elem_len - displacement) {
    return CFI_ERROR_OUT_OF_BOUNDS;
  }
  result->base_addr = (char *)source->base_addr + displacement;
  result->elem_len = element_bytes;
  for (int i = 0; i < source->rank; i++) {
    result->dim[i] = source->dim[i];
    if (result->attribute == CFI_attribute_other) {
      result->dim[i].lower_bound = 0;
    }
  }
  return CFI_SUCCESS;
}

int CFI_setpointer(CFI_cdesc_t *result, CFI_cdesc_t *source, const CFI_index_t lower_bounds[]) {
  if (result == NULL) {
    return CFI_INVALID_DESCRIPTOR;
  }
  if (result->attribute != CFI_attribute_pointer) {
    return CFI_INVALID_ATTRIBUTE;
  }
  if (source == NULL) {
    result->base_addr = NULL;
    return CFI_SUCCESS;
  }
  int status =
      result->rank != source->rank ? CFI_INVALID_RANK : check_same_elements(result, source);
  if (status != CFI_SUCCESS) {
    return status;
  }
  if (source->base_addr == NULL ? source->attribute != CFI_attribute_pointer
                                : is_assumed_size(source)) {
    return source->base_addr == NULL ? CFI_ERROR_BASE_ADDR_NULL : CFI_INVALID_EXTENT;
  }
  result->base_addr = source->base_addr;
  for (int i = 0; i < source->rank; i++) {
    CFI_index_t lower = lower_bounds == NULL ? source->dim[i].lower_bound : lower_bounds[i];
    result->dim[i] = (CFI_dim_t){lower, source->dim[i].extent, source->dim[i].sm};
  }
  return CFI_SUCCESS;
}

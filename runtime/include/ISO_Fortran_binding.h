/* C descriptors, as ISO/IEC 1539-1 clause 18.5 defines them, for code that JFlang compiles. */
#ifndef ISO_FORTRAN_BINDING_H
#define ISO_FORTRAN_BINDING_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CFI_VERSION 1
#define CFI_MAX_RANK 15

typedef ptrdiff_t CFI_index_t;
typedef signed char CFI_rank_t;
typedef signed char CFI_attribute_t;
typedef signed char CFI_type_t;

#define CFI_attribute_other 0
#define CFI_attribute_pointer 1
#define CFI_attribute_allocatable 2

/* Integer types of one size share a code. It follows from the greatest value, so that #if can use
 * it. */
#define CFI_INTEGER_CODE_(most) \
  (1 + ((most) >> 8 != 0) + ((most) >> 16 != 0) + ((most) >> 16 >> 16 != 0))

#define CFI_type_other (-1)
#define CFI_type_signed_char 1
#define CFI_type_short 2
#define CFI_type_int 3
#define CFI_type_long CFI_INTEGER_CODE_(LONG_MAX)
#define CFI_type_long_long 4
#define CFI_type_size_t CFI_INTEGER_CODE_(SIZE_MAX)
#define CFI_type_int8_t 1
#define CFI_type_int16_t 2
#define CFI_type_int32_t 3
#define CFI_type_int64_t 4
#define CFI_type_int128_t 5
#define CFI_type_int_least8_t 1
#define CFI_type_int_least16_t 2
#define CFI_type_int_least32_t 3
#define CFI_type_int_least64_t 4
#define CFI_type_int_least128_t 5
#define CFI_type_int_fast8_t CFI_INTEGER_CODE_(INT_FAST8_MAX)
#define CFI_type_int_fast16_t CFI_INTEGER_CODE_(INT_FAST16_MAX)
#define CFI_type_int_fast32_t CFI_INTEGER_CODE_(INT_FAST32_MAX)
#define CFI_type_int_fast64_t 4
#define CFI_type_int_fast128_t 5
#define CFI_type_intmax_t 4
#define CFI_type_intptr_t CFI_INTEGER_CODE_(INTPTR_MAX)
#define CFI_type_ptrdiff_t CFI_INTEGER_CODE_(PTRDIFF_MAX)
#define CFI_type_Bool 6
#define CFI_type_float 10
#define CFI_type_double 11
#define CFI_type_float128 13
#define CFI_type_float_Complex 14
#define CFI_type_double_Complex 15
#define CFI_type_float128_Complex 17
#define CFI_type_char 18
#define CFI_type_char32_t 19
#define CFI_type_struct 20
#define CFI_type_cptr 21
#define CFI_type_cfunptr 21

/* Extensions, with the names that gfortran and LLVM Flang give them. */
#define CFI_type_ucs4_char CFI_type_char32_t
#define CFI_type_half_float 22
#define CFI_type_half_float_Complex 23
#define CFI_type_uint8_t 24
#define CFI_type_uint16_t 25
#define CFI_type_uint32_t 26
#define CFI_type_uint64_t 27
#define CFI_type_uint128_t 28

#if __LDBL_MANT_DIG__ == 64
#define CFI_type_long_double 12
#define CFI_type_long_double_Complex 16
#elif __LDBL_MANT_DIG__ == 113
#define CFI_type_long_double 13
#define CFI_type_long_double_Complex 17
#elif __LDBL_MANT_DIG__ == 106
#define CFI_type_long_double (-2)
#define CFI_type_long_double_Complex (-2)
#else
#define CFI_type_long_double 11
#define CFI_type_long_double_Complex 15
#endif

#define CFI_SUCCESS 0
#define CFI_FAILURE 1
#define CFI_ERROR_BASE_ADDR_NULL 2
#define CFI_ERROR_BASE_ADDR_NOT_NULL 3
#define CFI_INVALID_ELEM_LEN 4
#define CFI_INVALID_RANK 5
#define CFI_INVALID_TYPE 6
#define CFI_INVALID_ATTRIBUTE 7
#define CFI_INVALID_EXTENT 8
#define CFI_INVALID_DESCRIPTOR 9
#define CFI_ERROR_MEM_ALLOCATION 10
#define CFI_ERROR_OUT_OF_BOUNDS 11
#define CFI_INVALID_STRIDE 12

typedef struct CFI_dim_t {
  CFI_index_t lower_bound;
  CFI_index_t extent;
  CFI_index_t sm;
} CFI_dim_t;

#define CFI_FIELDS_          \
  size_t elem_len;           \
  int version;               \
  CFI_rank_t rank;           \
  CFI_type_t type;           \
  CFI_attribute_t attribute; \
  signed char flags_;

#define CFI_HEADER_ \
  void *base_addr;  \
  CFI_FIELDS_

typedef struct CFI_cdesc_t {
  CFI_HEADER_
  CFI_dim_t dim[];
} CFI_cdesc_t;

#define CFI_CDESC_T(r)                \
  struct {                            \
    CFI_HEADER_                       \
    CFI_dim_t dim[(r) > 0 ? (r) : 1]; \
  }

/* gfortran's descriptor whose base address has a type. */
#define CFI_CDESC_TYPE_T(r, base_type) \
  struct {                             \
    base_type *base_addr;              \
    CFI_FIELDS_                        \
    CFI_dim_t dim[(r) > 0 ? (r) : 1];  \
  }

void *CFI_address(const CFI_cdesc_t *dv, const CFI_index_t subscripts[]);
int CFI_allocate(CFI_cdesc_t *dv, const CFI_index_t lower_bounds[],
                 const CFI_index_t upper_bounds[], size_t elem_len);
int CFI_deallocate(CFI_cdesc_t *dv);
int CFI_establish(CFI_cdesc_t *dv, void *base_addr, CFI_attribute_t attribute, CFI_type_t type,
                  size_t elem_len, CFI_rank_t rank, const CFI_index_t extents[]);
int CFI_is_contiguous(const CFI_cdesc_t *dv);
int CFI_section(CFI_cdesc_t *result, const CFI_cdesc_t *source, const CFI_index_t lower_bounds[],
                const CFI_index_t upper_bounds[], const CFI_index_t strides[]);
int CFI_select_part(CFI_cdesc_t *result, const CFI_cdesc_t *source, size_t displacement,
                    size_t elem_len);
int CFI_setpointer(CFI_cdesc_t *result, CFI_cdesc_t *source, const CFI_index_t lower_bounds[]);

#ifdef __cplusplus
}
#endif

#endif

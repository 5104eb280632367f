// Type codes, and integers of any kind.
#ifndef JFLANG_CORE_TYPES_H
#define JFLANG_CORE_TYPES_H

#include "core/runtime.h"

static inline bool jf_is_integer(JfTypeCode type) {
  return type >= JF_TYPE_CODE_INTEGER_1 && type <= JF_TYPE_CODE_INTEGER_16;
}

static inline bool jf_is_unsigned(JfTypeCode type) {
  return type >= JF_TYPE_CODE_UNSIGNED_1 && type <= JF_TYPE_CODE_UNSIGNED_16;
}

static inline bool jf_is_integral(JfTypeCode type) {
  return jf_is_integer(type) || jf_is_unsigned(type);
}

static inline bool jf_is_logical(JfTypeCode type) {
  return type >= JF_TYPE_CODE_LOGICAL_1 && type <= JF_TYPE_CODE_LOGICAL_8;
}

static inline bool jf_is_real(JfTypeCode type) {
  return (type >= JF_TYPE_CODE_REAL_4 && type <= JF_TYPE_CODE_REAL_16) ||
         type == JF_TYPE_CODE_REAL_2;
}

// For tables that list the real kinds in the order 2, 4, 8, 10, 16.
static inline int jf_real_index(JfTypeCode type) {
  return type == JF_TYPE_CODE_REAL_2 ? 0 : type - JF_TYPE_CODE_REAL_4 + 1;
}

static inline bool jf_is_complex(JfTypeCode type) {
  return (type >= JF_TYPE_CODE_COMPLEX_4 && type <= JF_TYPE_CODE_COMPLEX_16) ||
         type == JF_TYPE_CODE_COMPLEX_2;
}

static inline bool jf_is_character(JfTypeCode type) {
  return type == JF_TYPE_CODE_CHARACTER_1 || type == JF_TYPE_CODE_CHARACTER_4;
}

static inline JfTypeCode jf_complex_part(JfTypeCode type) {
  return type == JF_TYPE_CODE_COMPLEX_2
             ? JF_TYPE_CODE_REAL_2
             : (JfTypeCode)(type - JF_TYPE_CODE_COMPLEX_4 + JF_TYPE_CODE_REAL_4);
}

// COMMON and EQUIVALENCE may misalign a variable, so these copy bytes.
#define JF_LOAD_AS(Type, address)                      \
  __extension__({                                      \
    Type loaded;                                       \
    __builtin_memcpy(&loaded, address, sizeof loaded); \
    loaded;                                            \
  })
#define JF_STORE_AS(Type, address, value) \
  __builtin_memcpy(address, &(Type){(Type)(value)}, sizeof(Type))

static inline Int128 jf_load_integer(const void *address, size_t bytes) {
  switch (bytes) {
    case 1:
      return JF_LOAD_AS(int8_t, address);
    case 2:
      return JF_LOAD_AS(int16_t, address);
    case 4:
      return JF_LOAD_AS(int32_t, address);
    case 8:
      return JF_LOAD_AS(int64_t, address);
    default:
      return JF_LOAD_AS(Int128, address);
  }
}

static inline void jf_store_integer(void *address, size_t bytes, Int128 value) {
  switch (bytes) {
    case 1:
      JF_STORE_AS(int8_t, address, value);
      break;
    case 2:
      JF_STORE_AS(int16_t, address, value);
      break;
    case 4:
      JF_STORE_AS(int32_t, address, value);
      break;
    case 8:
      JF_STORE_AS(int64_t, address, value);
      break;
    default:
      JF_STORE_AS(Int128, address, value);
  }
}

// The code that pads strings of a kind. Kind 2 is NCHARACTER, which holds EUC.
static inline uint32_t jf_blank_code(int32_t kind) { return kind == 2 ? 0xA1A1 : ' '; }

static inline uint32_t jf_code_at(const char *string, ptrdiff_t index, int32_t kind) {
  if (kind == 1) {
    return (uint8_t)string[index];
  }
  return kind == 2 ? JF_LOAD_AS(uint16_t, string + index * 2)
                   : JF_LOAD_AS(uint32_t, string + index * 4);
}

#endif

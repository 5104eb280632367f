// -ftrapv and -fsanitize=undefined. The sanitizer's library reports, if the program is linked with
// it.
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "program/program.h"

// These are laid out as that library's handlers take them from clang.
typedef struct {
  uint16_t kind, info;
  char name[sizeof "'INTEGER(255)'"];
} Type;

typedef struct {
  const char *file;
  uint32_t line, column;
  const Type *type, *result_type;
} Operation;

typedef void Handler(Operation *operation, uintptr_t left, uintptr_t right);
extern Handler __ubsan_handle_add_overflow __attribute__((weak, visibility("default"))),
    __ubsan_handle_sub_overflow __attribute__((weak, visibility("default"))),
    __ubsan_handle_mul_overflow __attribute__((weak, visibility("default"))),
    __ubsan_handle_divrem_overflow __attribute__((weak, visibility("default")));
extern void __ubsan_handle_negate_overflow(Operation *operation, uintptr_t operand)
    __attribute__((weak, visibility("default")));
extern void __ubsan_handle_float_cast_overflow(Operation *operation, uintptr_t operand)
    __attribute__((weak, visibility("default")));

enum { REAL_KIND = 1, REMEMBERED = 4096 };

// The sanitizer speaks once of each place.
static bool is_news(const char *file, int line, unsigned fault) {
  static atomic_uintptr_t places[REMEMBERED];
  uintptr_t place = (uintptr_t)file * JF_MARK_PATTERN_WORD + (uintptr_t)line * CHAR_BIT + fault;
  return atomic_exchange(&places[place % REMEMBERED], place) != place;
}

static Type integer_type(int bytes) {
  Type type = {.info = (uint16_t)(__builtin_ctz((unsigned)bytes * CHAR_BIT) << 1 | 1)};
  (void)snprintf(type.name, sizeof type.name, "'INTEGER(%d)'", (uint8_t)bytes);
  return type;
}

// What does not fit a word goes by its address.
static uintptr_t handle_of(const int64_t *value, int bytes) {
  return (size_t)bytes <= sizeof(uintptr_t) ? (uintptr_t)*value : (uintptr_t)value;
}

// Multiplies as long as the product fits; the operands are then those of the step that does not.
static bool power_overflows(int bytes, int64_t *left, int64_t *right) {
  int64_t most = INT64_MAX >> ((sizeof(int64_t) - (size_t)bytes) * CHAR_BIT);
  int64_t base = *left;
  for (int64_t count = *right, product; count > 1; count--, *left = product) {
    if (__builtin_mul_overflow(*left, base, &product) || product > most || product < -most - 1) {
      *right = base;
      return true;
    }
  }
  return false;
}

static _Noreturn void fail(JfArithmeticFault fault, int bytes, int64_t left, int64_t right,
                           const char *name, const char *file, int line) {
  static const char *const operators[] = {"+", "-", "*", "/", "-", "**"};
  if (fault == JF_ARITHMETIC_FAULT_DIVIDE && right == 0) {
    jf_fail(file, line, "Integer division by zero: %s is 0", name);
  }
  if ((size_t)bytes > sizeof left) {
    jf_fail(file, line, "Integer overflow in %s on %s", operators[fault], name);
  }
  if (fault == JF_ARITHMETIC_FAULT_NEGATE) {
    jf_fail(file, line, "Integer overflow in an operation on %s: -(%" PRId64 ")", name, left);
  }
  jf_fail(file, line, "Integer overflow in an operation on %s: %" PRId64 " %s %" PRId64, name, left,
          operators[fault], right);
}

void _jf_arithmetic_fault(JfArithmeticFault fault, int32_t bytes, int64_t left, int64_t right,
                          JfFaultHandling handling, const char *name, const char *file,
                          int32_t line) {
  int64_t first = left;
  int64_t second = right;
  if (fault == JF_ARITHMETIC_FAULT_POWER && !power_overflows(bytes, &first, &second)) {
    return;
  }
  if (handling == JF_FAULT_HANDLING_STOP || __ubsan_handle_add_overflow == NULL ||
      (size_t)bytes > sizeof left) {
    fail(fault, bytes, left, right, name, file, line);
  }
  if (!is_news(file, line, fault)) {
    return;
  }
  Type type = integer_type(bytes);
  Operation operation = {file, (uint32_t)line, 0, &type, NULL};
  Handler *handlers[] = {__ubsan_handle_add_overflow,
                         __ubsan_handle_sub_overflow,
                         __ubsan_handle_mul_overflow,
                         __ubsan_handle_divrem_overflow,
                         NULL,
                         __ubsan_handle_mul_overflow};
  if (fault == JF_ARITHMETIC_FAULT_NEGATE) {
    __ubsan_handle_negate_overflow(&operation, handle_of(&first, bytes));
  } else {
    handlers[fault](&operation, handle_of(&first, bytes), handle_of(&second, bytes));
  }
  // No division can go on from here.
  if (handling == JF_FAULT_HANDLING_SANITIZER_STOP || fault == JF_ARITHMETIC_FAULT_DIVIDE) {
    jf_exit(1);
  }
}

void _jf_conversion_fault(double value, int32_t bytes, JfFaultHandling handling, const char *name,
                          const char *file, int32_t line) {
  if (handling == JF_FAULT_HANDLING_STOP || __ubsan_handle_float_cast_overflow == NULL) {
    jf_fail(file, line, "Integer overflow in the conversion of %s: %g does not fit INTEGER(%d)",
            name, value, bytes);
  }
  if (!is_news(file, line, CHAR_BIT - 1)) {
    return;
  }
  Type real = {REAL_KIND, sizeof value * CHAR_BIT, "'REAL'"};
  Type integer = integer_type(bytes);
  Operation operation = {file, (uint32_t)line, 0, &real, &integer};
  int64_t bits;
  memcpy(&bits, &value, sizeof bits);
  __ubsan_handle_float_cast_overflow(&operation, handle_of(&bits, sizeof bits));
  if (handling == JF_FAULT_HANDLING_SANITIZER_STOP) {
    jf_exit(1);
  }
}

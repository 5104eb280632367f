// The floating-point flags and modes of the calling thread.
#include <fenv.h>
#include <stdbool.h>

#include "core/runtime.h"
#include "program/traps.h"

#if defined(__x86_64__) || defined(__i386__)
#include <xmmintrin.h>
enum { DENORMAL_FLAG = 0x2, DENORMAL_MASK = 0x100, FLUSH_TO_ZERO = 0x8000 };
static uint64_t control(void) { return _mm_getcsr(); }
static void set_control(uint64_t bits) { _mm_setcsr((unsigned)bits); }
#elif defined(__aarch64__)
enum { DENORMAL_FLAG = 0, DENORMAL_MASK = 0, FLUSH_TO_ZERO = 1 << 24 };
static uint64_t control(void) {
  uint64_t bits = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
  return bits;
}
static void set_control(uint64_t bits) { __asm__ volatile("msr fpcr, %0" : : "r"(bits)); }
#else
enum { DENORMAL_FLAG = 0, DENORMAL_MASK = 0, FLUSH_TO_ZERO = 0 };
static uint64_t control(void) { return 0; }
static void set_control(uint64_t bits) { (void)bits; }
#endif

typedef struct {
  int raised;
  int halting;
  int rounding;
  bool denormal_raised;
  bool denormal_halts;
  bool flushes;
} Status;

_Static_assert(sizeof(Status) <= JF_IEEE_STATUS_BYTES, "the status types are too small");

// C has no name for the denormal flag, which lives in the control register.
static const int EXCEPTIONS[] = {FE_OVERFLOW,  FE_DIVBYZERO, FE_INVALID,
                                 FE_UNDERFLOW, FE_INEXACT,   0};
static const int ROUNDINGS[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};

static void set_control_bits(uint64_t bits, bool on) {
  set_control(on ? control() | bits : control() & ~bits);
}

// The x87 unit would halt for a flag that is already raised, so those move to the SSE unit.
static void set_halting(int exceptions) {
  if (exceptions != jf_enabled_traps()) {
    int raised = fetestexcept(FE_ALL_EXCEPT);
    (void)feclearexcept(FE_ALL_EXCEPT);
    jf_disable_traps(FE_ALL_EXCEPT & ~exceptions);
    jf_enable_traps(exceptions);
    (void)fesetexcept(raised);
  }
}

int32_t _jf_ieee_get(JfIeeeSetting setting, JfIeeeFlag flag) {
  switch (setting) {
    case JF_IEEE_SETTING_FLAG:
      return flag == JF_IEEE_FLAG_DENORMAL ? (control() & DENORMAL_FLAG) != 0
                                           : fetestexcept(EXCEPTIONS[flag]) != 0;
    case JF_IEEE_SETTING_HALTING:
      return flag == JF_IEEE_FLAG_DENORMAL ? (~control() & DENORMAL_MASK) != 0
                                           : (jf_enabled_traps() & EXCEPTIONS[flag]) != 0;
    case JF_IEEE_SETTING_GRADUAL_UNDERFLOW:
      return (control() & FLUSH_TO_ZERO) == 0;
    default:
      for (int mode = 0; mode < JF_IEEE_ROUNDING_AWAY; mode++) {
        if (ROUNDINGS[mode] == fegetround()) {
          return mode;
        }
      }
      return JF_IEEE_ROUNDING_OTHER;
  }
}

void _jf_ieee_set(JfIeeeSetting setting, JfIeeeFlag flag, int32_t value) {
  int exception = EXCEPTIONS[flag];
  switch (setting) {
    case JF_IEEE_SETTING_FLAG:
      if (flag == JF_IEEE_FLAG_DENORMAL) {
        set_control_bits(DENORMAL_FLAG, value);
      } else {
        (void)(value ? fesetexcept(exception) : feclearexcept(exception));
      }
      break;
    case JF_IEEE_SETTING_HALTING:
      if (flag == JF_IEEE_FLAG_DENORMAL) {
        set_control_bits(DENORMAL_MASK, !value);
      } else {
        set_halting(value ? jf_enabled_traps() | exception : jf_enabled_traps() & ~exception);
      }
      break;
    case JF_IEEE_SETTING_GRADUAL_UNDERFLOW:
      set_control_bits(FLUSH_TO_ZERO, !value);
      break;
    default:
      if (value >= 0 && value < JF_IEEE_ROUNDING_AWAY) {
        (void)fesetround(ROUNDINGS[value]);
      }
  }
}

void _jf_ieee_save(void *status) {
  *(Status *)status = (Status){.raised = fetestexcept(FE_ALL_EXCEPT),
                               .halting = jf_enabled_traps(),
                               .rounding = fegetround(),
                               .denormal_raised = (control() & DENORMAL_FLAG) != 0,
                               .denormal_halts = (~control() & DENORMAL_MASK) != 0,
                               .flushes = (control() & FLUSH_TO_ZERO) != 0};
}

static void lower_flags(void) {
  (void)feclearexcept(FE_ALL_EXCEPT);
  set_control_bits(DENORMAL_FLAG, false);
}

void _jf_ieee_restore(void *status, int32_t flags) {
  const Status *saved = status;
  set_halting(saved->halting);
  set_control_bits(DENORMAL_MASK, !saved->denormal_halts);
  (void)fesetround(saved->rounding);
  set_control_bits(FLUSH_TO_ZERO, saved->flushes);
  if (flags) {
    lower_flags();
    (void)fesetexcept(saved->raised);
    set_control_bits(DENORMAL_FLAG, saved->denormal_raised);
  }
}

void _jf_ieee_enter(void *status) {
  _jf_ieee_save(status);
  lower_flags();
}

void _jf_ieee_leave(void *status) {
  const Status *saved = status;
  _jf_ieee_restore(status, 0);
  (void)fesetexcept(saved->raised);
  if (saved->denormal_raised) {
    set_control_bits(DENORMAL_FLAG, true);
  }
}

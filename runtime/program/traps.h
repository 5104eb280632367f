// The floating-point exceptions that halt the calling thread, as sets of FE_ flags.
#ifndef JFLANG_PROGRAM_TRAPS_H
#define JFLANG_PROGRAM_TRAPS_H

#include <fenv.h>

// RISC-V has no such traps, and the linker warns of each call that asks glibc for them.
#ifdef __riscv
static inline int jf_enabled_traps(void) { return 0; }
static inline void jf_enable_traps(int exceptions) { (void)exceptions; }
static inline void jf_disable_traps(int exceptions) { (void)exceptions; }
#else
static inline int jf_enabled_traps(void) {
  int enabled = fegetexcept();
  return enabled < 0 ? 0 : enabled;
}
static inline void jf_enable_traps(int exceptions) { (void)feenableexcept(exceptions); }
static inline void jf_disable_traps(int exceptions) { (void)fedisableexcept(exceptions); }
#endif

#endif

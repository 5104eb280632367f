#include <fenv.h>

#include "program/program.h"
#include "program/traps.h"

#if defined(__SSE__)
#include <xmmintrin.h>

enum { SSE_DENORMALS_ARE_ZERO = 1 << 6, SSE_DENORMAL_MASK = 1 << 8, SSE_FLUSH_TO_ZERO = 1 << 15 };

static void set_denormal_modes(bool zero_inputs, bool zero_results, bool trap) {
  unsigned control = _mm_getcsr();
  control |= (zero_inputs ? SSE_DENORMALS_ARE_ZERO : 0) | (zero_results ? SSE_FLUSH_TO_ZERO : 0);
  _mm_setcsr(trap ? control & ~(unsigned)SSE_DENORMAL_MASK : control);
}
#elif defined(__aarch64__)
enum { FPCR_DENORMAL_TRAP = 1 << 15, FPCR_FLUSH_TO_ZERO = 1 << 24 };

// One bit governs both inputs and results.
static void set_denormal_modes(bool zero_inputs, bool zero_results, bool trap) {
  uint64_t control;
  __asm__ volatile("mrs %0, fpcr" : "=r"(control));
  control |= (zero_inputs || zero_results ? FPCR_FLUSH_TO_ZERO : 0);
  control |= (trap ? FPCR_DENORMAL_TRAP : 0);
  __asm__ volatile("msr fpcr, %0" : : "r"(control));
}
#else
// The processor has no such modes.
static void set_denormal_modes(bool zero_inputs, bool zero_results, bool trap) {
  (void)zero_inputs, (void)zero_results, (void)trap;
}
#endif

static int trap_if(JfProgramOption option, int exception) {
  return jf_program_has(option) ? exception : 0;
}

void jf_set_floating_point_modes(void) {
  jf_enable_traps(trap_if(JF_PROGRAM_OPTION_TRAP_INVALID, FE_INVALID) |
                  trap_if(JF_PROGRAM_OPTION_TRAP_ZERO, FE_DIVBYZERO) |
                  trap_if(JF_PROGRAM_OPTION_TRAP_OVERFLOW, FE_OVERFLOW) |
                  trap_if(JF_PROGRAM_OPTION_TRAP_UNDERFLOW, FE_UNDERFLOW) |
                  trap_if(JF_PROGRAM_OPTION_TRAP_INEXACT, FE_INEXACT));
  set_denormal_modes(jf_program_has(JF_PROGRAM_OPTION_DENORMALS_ARE_ZERO),
                     jf_program_has(JF_PROGRAM_OPTION_FLUSH_TO_ZERO),
                     jf_program_has(JF_PROGRAM_OPTION_TRAP_DENORMAL));
}

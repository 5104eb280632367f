// Starts a team as clang does for `#pragma omp parallel`.
#include <stdint.h>

void __kmpc_fork_call(const void *place, int32_t count, void (*start)(void), ...);

static void start(const int32_t *thread, const int32_t *number, void (*work)(void)) { work(); }

void run_in_team(void (*work)(void)) {
  static const struct {
    int32_t reserved, flags, unused[2];
    const char *source;
  } place = {.flags = 2, .source = ";unknown;unknown;0;0;;"};
  __kmpc_fork_call(&place, 1, (void (*)(void))start, work);
}

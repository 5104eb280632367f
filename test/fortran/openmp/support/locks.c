// Takes locks and enters named sections by the calls that clang makes for them.
#include <stdint.h>

int32_t __kmpc_global_thread_num(const void *place);
void __kmpc_critical(const void *place, int32_t thread, void *lock);
void __kmpc_end_critical(const void *place, int32_t thread, void *lock);
void omp_init_lock(void *lock);
void omp_set_lock(void *lock);
void omp_unset_lock(void *lock);

extern int32_t ours[8] __asm__(".gomp_critical_user_ours.var");
extern int32_t theirs[8] __asm__(".gomp_critical_user_theirs.var");

static const struct {
  int32_t reserved, flags, unused[2];
  const char *source;
} place = {.flags = 2, .source = ";unknown;unknown;0;0;;"};

void count_in_section(int is_ours, void (*count)(int *), int *total) {
  int32_t thread = __kmpc_global_thread_num(&place);
  __kmpc_critical(&place, thread, is_ours ? ours : theirs);
  count(total);
  __kmpc_end_critical(&place, thread, is_ours ? ours : theirs);
}

void make_lock(void *lock) { omp_init_lock(lock); }

void count_under_lock(void *lock, void (*count)(int *), int *total) {
  omp_set_lock(lock);
  count(total);
  omp_unset_lock(lock);
}

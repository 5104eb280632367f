#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 2, STACK_BYTES = 192 * 1024 };

void work(void);

static void *run(void *unused) {
  work();
  return unused;
}

void work_on_two_small_stacks(void) {
  pthread_attr_t attributes;
  pthread_t threads[THREADS];
  if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES)) {
    abort();
  }
  for (int i = 0; i < THREADS; i++) {
    if (pthread_create(&threads[i], &attributes, run, NULL)) {
      abort();
    }
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
  }
}

// Loads plugin.so, or its numbered copies, in the way that its argument names.
#include <assert.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { THREADS = 4, ROUNDS = 200, COPIES = 300 };

static void *plugin;
static pthread_barrier_t barrier;
static pthread_mutex_t unloading = PTHREAD_MUTEX_INITIALIZER;

static void *load(const char *path) {
  void *handle = dlopen(path, RTLD_NOW);
  if (handle == NULL) {
    puts(dlerror());
    exit(1);
  }
  return handle;
}

static void call(void *handle, const char *name, int number) {
  ((void (*)(int))dlsym(handle, name))(number);
}

static void unload(void) {
  dlclose(plugin);
  assert(dlopen("./plugin.so", RTLD_NOW | RTLD_NOLOAD) == NULL);
}

// Odd threads end while the library is unloaded, and even ones afterwards.
static void *use(void *argument) {
  int number = (int)(size_t)argument;
  call(plugin, "work", number);
  pthread_barrier_wait(&barrier);
  if (number % 2 == 0) {
    pthread_mutex_lock(&unloading);
    pthread_mutex_unlock(&unloading);
  }
  return NULL;
}

static void run_round(void) {
  pthread_t threads[THREADS];
  plugin = load("./plugin.so");
  pthread_mutex_lock(&unloading);
  for (size_t i = 0; i < THREADS; i++) {
    pthread_create(&threads[i], NULL, use, (void *)i);
  }
  pthread_barrier_wait(&barrier);
  unload();
  pthread_mutex_unlock(&unloading);
  for (size_t i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
  }
}

static size_t bytes_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Each scratch stack that stayed would add 64 MiB.
static void require_few_mappings(void) {
  FILE *sizes = fopen("/proc/self/statm", "r");
  long pages = 0;
  assert(fscanf(sizes, "%ld", &pages) == 1 && pages < (2L << 30) / getpagesize());
  fclose(sizes);
}

static void reload(void) {
  run_round();
  size_t before = bytes_in_use();
  for (int i = 0; i < ROUNDS; i++) {
    run_round();
  }
  assert(bytes_in_use() < before + (64 << 10));
  require_few_mappings();
  _Exit(0);  // what is in the files, unloading has put there
}

static void *use_once(void *unused) {
  call(plugin, "work", 0);
  return unused;
}

static void churn_threads(void) {
  plugin = load("./plugin.so");
  size_t before = bytes_in_use();
  for (int i = 0; i < 10 * ROUNDS; i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, use_once, NULL);
    pthread_join(thread, NULL);
  }
  assert(bytes_in_use() < before + (1 << 20));
  require_few_mappings();
}

static void load_copies(void) {
  for (int i = 0; i < COPIES; i++) {
    char path[32];
    snprintf(path, sizeof path, "./copy%d.so", i);
    call(load(path), "format_only", i);
  }
  pthread_key_t key;
  assert(pthread_key_create(&key, NULL) == 0 && key < COPIES);
}

static volatile sig_atomic_t received;

static void receive(int number) { received = number; }

static void lend_signal(void) {
  signal(SIGUSR1, receive);
  plugin = load("./plugin.so");
  call(plugin, "take_signal", SIGUSR1);
  raise(SIGUSR1);
  assert(received == 0);
  unload();
  raise(SIGUSR1);
  assert(received == SIGUSR1);
}

int main(int count, char **words) {
  pthread_barrier_init(&barrier, NULL, THREADS + 1);
  const char *way = words[count - 1];
  (strcmp(way, "reload") == 0    ? reload
   : strcmp(way, "threads") == 0 ? churn_threads
   : strcmp(way, "copies") == 0  ? load_copies
                                 : lend_signal)();
}

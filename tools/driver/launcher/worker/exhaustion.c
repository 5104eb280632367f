#include "exhaustion.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LAST_WORDS = 1024 };

static void (*exhaustion_action)(void);

static void handle_abort(int number) {
  (void)number;
  char words[LAST_WORDS] = "";
  (void)!pread(STDERR_FILENO, words, sizeof words - 1, 0);
  if (strstr(words, "out of memory") != NULL || strstr(words, "bad_alloc") != NULL) {
    exhaustion_action();
  }
}

void on_exhaustion(void (*action)(void)) {
  exhaustion_action = action;
  int messages = memfd_create("messages", 0);
  if (messages >= 0) {
    dup2(messages, STDERR_FILENO);
    close(messages);
  }
  sigaction(SIGABRT, &(struct sigaction){.sa_handler = handle_abort}, NULL);
}

#include "progress.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "files.h"
#include "message.h"

enum { USUAL_COLUMNS = 80 };

static const double QUIET_SECONDS = 1;
static const double SECONDS_PER_NANO = 1e-9;

static bool shown;

static double seconds_since_first_call(void) {
  static double first;
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  double now = (double)time.tv_sec + ((double)time.tv_nsec * SECONDS_PER_NANO);
  first = first > 0 ? first : now;
  return now - first;
}

void show_progress(const char *text) {
  const char *terminal = getenv("TERM");
  struct winsize window;
  if (seconds_since_first_call() < QUIET_SECONDS || terminal == NULL ||
      strcmp(terminal, "dumb") == 0 || ioctl(STDERR_FILENO, TIOCGWINSZ, &window) != 0) {
    return;
  }
  // A line that wraps could not be erased.
  char *line = format("%.*s", (window.ws_col > 0 ? window.ws_col : USUAL_COLUMNS) - 1, text);
  for (char *at = line; *at != '\0'; at++) {
    if (iscntrl((unsigned char)*at)) {
      *at = '?';
    }
  }
  clear_progress();
  shown = write_all(STDERR_FILENO, text_field(line)) == 0;
  free(line);
}

void clear_progress(void) {
  if (shown) {
    (void)write_all(STDERR_FILENO, text_field("\r\033[K"));
  }
  shown = false;
}

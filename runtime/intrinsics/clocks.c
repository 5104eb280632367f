// CPU_TIME, DATE_AND_TIME and SYSTEM_CLOCK.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/runtime.h"

static int64_t nanoseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t _jf_clock_nanoseconds(void) { return nanoseconds(CLOCK_MONOTONIC); }

double _jf_cpu_seconds(void) { return (double)nanoseconds(CLOCK_PROCESS_CPUTIME_ID) / 1e9; }

static char *put_digits(char *text, int count, int value) {
  for (int place = count - 1; place >= 0; place--, value /= 10) {
    text[place] = (char)('0' + value % 10);
  }
  return text + count;
}

void _jf_date_and_time(void *values, void *characters) {
  struct timespec now;
  struct tm local;
  clock_gettime(CLOCK_REALTIME, &now);
  localtime_r(&now.tv_sec, &local);
  int32_t zone = (int32_t)(local.tm_gmtoff / 60);
  int32_t milliseconds = (int32_t)(now.tv_nsec / 1000000);
  int32_t parts[] = {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, zone,
                     local.tm_hour,        local.tm_min,     local.tm_sec,  milliseconds};
  memcpy(values, parts, sizeof parts);
  char *text = put_digits(characters, 8, parts[0] * 10000 + parts[1] * 100 + parts[2]);
  text = put_digits(text, 6, parts[4] * 10000 + parts[5] * 100 + parts[6]);
  *text++ = '.';
  text = put_digits(text, 3, milliseconds);
  *text++ = zone < 0 ? '-' : '+';
  put_digits(text, 4, abs(zone) / 60 * 100 + abs(zone) % 60);
}

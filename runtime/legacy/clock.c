// 3F routines for dates and times.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/times.h>
#include <time.h>

#include "legacy/legacy.h"

enum { SECONDS_A_DAY = 86400 };

static struct timespec now(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time;
}

static double seconds(struct timespec time) {
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static struct tm local(time_t time) {
  struct tm fields = {0};
  localtime_r(&time, &fields);
  return fields;
}

static void format_time(char *text, size_t length, const char *layout, time_t time) {
  struct tm fields = local(time);
  char buffer[64];
  jf_assign_text(text, length, strftime(buffer, sizeof buffer, layout, &fields) > 0 ? buffer : "");
}

static void format_fully(char *text, size_t length, time_t time) {
  format_time(text, length, "%a %b %e %H:%M:%S %Y", time);
}

JF_3F int32_t time_(void) { return (int32_t)time(NULL); }

JF_3F int64_t time8_(void) { return time(NULL); }

JF_3F int32_t stime_(const int32_t *time) {
  return jf_system_status(clock_settime(CLOCK_REALTIME, &(struct timespec){.tv_sec = *time}));
}

JF_3F void ctime_(char *text, size_t length, const int32_t *time) {
  format_fully(text, length, *time);
}

JF_3F void ctime8_(char *text, size_t length, const int64_t *time) {
  format_fully(text, length, *time);
}

JF_3F void fdate_(char *text, size_t length) { format_fully(text, length, time(NULL)); }

JF_3F void date_(char *text, size_t length) { format_time(text, length, "%d-%b-%y", time(NULL)); }

static void store_fields(struct tm fields, int32_t *values) {
  const int ordered[] = {fields.tm_sec,  fields.tm_min,  fields.tm_hour,
                         fields.tm_mday, fields.tm_mon,  fields.tm_year,
                         fields.tm_wday, fields.tm_yday, fields.tm_isdst};
  for (size_t i = 0; i < JF_COUNT(ordered); i++) {
    values[i] = ordered[i];
  }
}

JF_3F void ltime_(const int32_t *time, int32_t *values) { store_fields(local(*time), values); }

JF_3F void gmtime_(const int32_t *time, int32_t *values) {
  struct tm fields = {0};
  gmtime_r(&(time_t){*time}, &fields);
  store_fields(fields, values);
}

JF_3F void idate_(int32_t *month, int32_t *day, int32_t *year) {
  struct tm today = local(time(NULL));
  *month = today.tm_mon + 1;
  *day = today.tm_mday;
  *year = today.tm_year % 100;
}

JF_3F void itime_(int32_t *values) {
  struct tm today = local(time(NULL));
  values[0] = today.tm_hour;
  values[1] = today.tm_min;
  values[2] = today.tm_sec;
}

JF_3F void getdat_(int16_t *year, int16_t *month, int16_t *day) {
  struct tm today = local(time(NULL));
  *year = (int16_t)(today.tm_year + 1900);
  *month = (int16_t)(today.tm_mon + 1);
  *day = (int16_t)today.tm_mday;
}

JF_3F void gettim_(int16_t *hour, int16_t *minute, int16_t *second, int16_t *hundredths) {
  struct timespec time = now(CLOCK_REALTIME);
  struct tm today = local(time.tv_sec);
  *hour = (int16_t)today.tm_hour;
  *minute = (int16_t)today.tm_min;
  *second = (int16_t)today.tm_sec;
  *hundredths = (int16_t)(time.tv_nsec / 10000000);
}

// The seconds since `start`, which is a time of day; an interval may cross one midnight.
static double seconds_since(double start) {
  struct timespec time = now(CLOCK_REALTIME);
  struct tm today = local(time.tv_sec);
  time.tv_sec = 3600 * today.tm_hour + 60 * today.tm_min + today.tm_sec;
  double elapsed = seconds(time) - start;
  return elapsed < -1 ? elapsed + SECONDS_A_DAY : elapsed;
}

JF_3F float secnds_(const float *start) { return (float)seconds_since(*start); }

JF_3F double dsecnds_(const double *start) { return seconds_since(*start); }

JF_3F double rtc_(void) { return seconds(now(CLOCK_REALTIME)); }

// The seconds since this thread's first call.
JF_3F double timef_(void) {
  static _Thread_local double first;
  double time = seconds(now(CLOCK_MONOTONIC));
  first = first > 0 ? first : time;
  return time - first;
}

// Stores the user and system time since `start`, which it advances, and gives their sum.
static float processor_times(float *parts, double start[2]) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  const struct timeval used[] = {usage.ru_utime, usage.ru_stime};
  for (size_t i = 0; i < 2; i++) {
    double total = (double)used[i].tv_sec + 1e-6 * (double)used[i].tv_usec;
    parts[i] = (float)(total - start[i]);
    start[i] = total;
  }
  return parts[0] + parts[1];
}

JF_3F float etime_(float *parts) { return processor_times(parts, (double[2]){0}); }

JF_3F float dtime_(float *parts) {
  static _Thread_local double last_call[2];
  return processor_times(parts, last_call);
}

// In clock ticks, with those of finished children.
JF_3F int32_t mclock_(void) {
  struct tms used;
  times(&used);
  return (int32_t)(used.tms_utime + used.tms_cutime + used.tms_cstime);
}

JF_3F int32_t times_(int32_t *ticks) {
  struct tms used;
  times(&used);
  ticks[0] = (int32_t)used.tms_utime;
  ticks[1] = (int32_t)used.tms_stime;
  ticks[2] = (int32_t)used.tms_cutime;
  ticks[3] = (int32_t)used.tms_cstime;
  return 0;
}

// GNU Fortran's procedures for the operating system. Most are 3F routines with other arguments.
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "legacy/legacy.h"

enum { TIME_FIELDS = 9, DATE_VALUES = 8, DATE_CHARACTERS = 23 };

// RAND is Park and Miller's generator, since programs rely on its sequence.
enum { LEHMER_FACTOR = 16807, LEHMER_START = 123459876 };
static _Atomic uint64_t lehmer = 1;

static void widen(int64_t *values, const int32_t *fields, size_t count) {
  for (size_t i = 0; i < count; i++) {
    values[i] = fields[i];
  }
}

int64_t _jf_gnu_access(void *name, ptrdiff_t name_length, void *mode, ptrdiff_t mode_length) {
  return access_(name, mode, (size_t)name_length, (size_t)mode_length);
}

int64_t _jf_gnu_chdir(void *name, ptrdiff_t name_length) {
  return chdir_(name, (size_t)name_length);
}

int64_t _jf_gnu_getcwd(void *name, ptrdiff_t name_length) {
  return getcwd_(name, (size_t)name_length);
}

int64_t _jf_gnu_link(void *from, ptrdiff_t from_length, void *to, ptrdiff_t to_length) {
  return link_(from, to, (size_t)from_length, (size_t)to_length);
}

int64_t _jf_gnu_rename(void *from, ptrdiff_t from_length, void *to, ptrdiff_t to_length) {
  return rename_(from, to, (size_t)from_length, (size_t)to_length);
}

int64_t _jf_gnu_symlnk(void *from, ptrdiff_t from_length, void *to, ptrdiff_t to_length) {
  return symlnk_(from, to, (size_t)from_length, (size_t)to_length);
}

int64_t _jf_gnu_lstat(void *name, ptrdiff_t name_length, void *values) {
  return lstat64_(name, values, (size_t)name_length);
}

int64_t _jf_gnu_stat(void *name, ptrdiff_t name_length, void *values) {
  return stat64_(name, values, (size_t)name_length);
}

int64_t _jf_gnu_unlink(void *name, ptrdiff_t name_length) {
  return unlink_(name, (size_t)name_length);
}

int64_t _jf_gnu_fget(void *c, ptrdiff_t c_length) { return getc_(c, (size_t)c_length); }

int64_t _jf_gnu_fgetc(int32_t unit, void *c, ptrdiff_t c_length) {
  return fgetc_(&unit, c, (size_t)c_length);
}

int64_t _jf_gnu_fput(void *c, ptrdiff_t c_length) { return putc_(c, (size_t)c_length); }

int64_t _jf_gnu_fputc(int32_t unit, void *c, ptrdiff_t c_length) {
  return fputc_(&unit, c, (size_t)c_length);
}

int64_t _jf_gnu_fseek(int32_t unit, int64_t offset, int32_t whence) {
  return fseek64_(&unit, &offset, &whence);
}

int64_t _jf_gnu_fstat(int32_t unit, void *values) { return fstat64_(&unit, values); }

int64_t _jf_gnu_ftell(int32_t unit) { return ftell64_(&unit); }

int64_t _jf_gnu_fnum(int32_t unit) { return getfd_(&unit); }

int64_t _jf_gnu_getgid(void) { return getgid_(); }

int64_t _jf_gnu_getpid(void) { return getpid_(); }

int64_t _jf_gnu_getuid(void) { return getuid_(); }

int64_t _jf_gnu_ierrno(void) { return ierrno_(); }

int64_t _jf_gnu_mclock(void) { return mclock_(); }

int64_t _jf_gnu_time(void) { return time8_(); }

void _jf_gnu_gerror(void *text, ptrdiff_t text_length) { gerror_(text, (size_t)text_length); }

void _jf_gnu_getlog(void *text, ptrdiff_t text_length) { getlog_(text, (size_t)text_length); }

void _jf_gnu_perror(void *text, ptrdiff_t text_length) { perror_(text, (size_t)text_length); }

void _jf_gnu_fdate(void *text, ptrdiff_t text_length) { fdate_(text, (size_t)text_length); }

void _jf_gnu_sleep(int32_t seconds) { sleep_(&seconds); }

int64_t _jf_gnu_hostnm(void *name, ptrdiff_t name_length) {
  return hostnm_(name, (size_t)name_length);
}

int64_t _jf_gnu_kill(int32_t process, int32_t number) { return kill_(&process, &number); }

int64_t _jf_gnu_system(void *command, ptrdiff_t command_length) {
  return system_(command, (size_t)command_length);
}

float _jf_gnu_dtime(void *values) { return dtime_(values); }

float _jf_gnu_etime(void *values) { return etime_(values); }

float _jf_gnu_secnds(float start) { return secnds_(&start); }

int64_t _jf_gnu_isatty(int32_t unit) { return isatty_(&unit) != 0; }

void _jf_gnu_ctime(int64_t time, void *text, ptrdiff_t text_length) {
  ctime8_(text, (size_t)text_length, &time);
}

float _jf_gnu_second(void) { return (float)_jf_cpu_seconds(); }

int64_t _jf_gnu_umask(int32_t mask) { return umask((mode_t)mask); }

int64_t _jf_gnu_malloc(ptrdiff_t bytes) { return (intptr_t)malloc((size_t)bytes); }

// NOLINTNEXTLINE(performance-no-int-to-ptr): the program holds the address in an integer
void _jf_gnu_free(ptrdiff_t address) { free((void *)address); }

void _jf_gnu_backtrace(void) { jf_print_backtrace(false); }

int64_t _jf_gnu_chmod(void *name, ptrdiff_t name_length, void *mode, ptrdiff_t mode_length) {
  // The system's own command knows the symbolic modes.
  char *path = jf_c_string(name, (size_t)name_length);
  char *modes = jf_c_string(mode, (size_t)mode_length);
  char *words[] = {"chmod", "-f", "--", modes, path, NULL};
  pid_t child = 0;
  int status = posix_spawnp(&child, words[0], NULL, NULL, words, environ);
  if (status == 0) {
    waitpid(child, &status, 0);
  }
  free(path);
  free(modes);
  return status != 0;
}

void _jf_gnu_gmtime(int32_t time, void *values) {
  int32_t fields[TIME_FIELDS];
  gmtime_(&time, fields);
  widen(values, fields, TIME_FIELDS);
}

void _jf_gnu_ltime(int32_t time, void *values) {
  int32_t fields[TIME_FIELDS];
  ltime_(&time, fields);
  widen(values, fields, TIME_FIELDS);
}

void _jf_gnu_idate(void *values) {
  int32_t now[DATE_VALUES];
  _jf_date_and_time(now, (char[DATE_CHARACTERS]){0});
  widen(values, (int32_t[]){now[2], now[1], now[0]}, 3);
}

void _jf_gnu_itime(void *values) {
  int32_t now[3];
  itime_(now);
  widen(values, now, 3);
}

void _jf_gnu_srand(int32_t seed) {
  srand_(&seed);  // The program may draw from the 3F generator instead.
  lehmer = seed != 0 ? (uint32_t)seed : LEHMER_START;
}

int64_t _jf_gnu_irand(int32_t flag) {
  if (flag != 0) {
    _jf_gnu_srand(flag == 1 ? 0 : flag);
  }
  uint64_t next = lehmer * LEHMER_FACTOR % INT32_MAX;
  lehmer = next;
  return (int64_t)next;
}

float _jf_gnu_rand(int32_t flag) { return (float)((_jf_gnu_irand(flag) - 1) >> 7) * 0x1p-24F; }

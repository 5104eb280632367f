// The routines of Microsoft's and Compaq's Fortran whose names end in QQ.
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "legacy/legacy.h"
#include "program/lifetime.h"

enum { READ_ONLY_ACCESS = 1, CURRENT_TIME = -1, FIRST_YEAR = 1900 };

// Assigns a value, and gives its length; or gives 0 if there is none or it does not fit.
static int32_t give_text(char *variable, size_t length, const char *value) {
  bool fits = value != NULL && strlen(value) <= length;
  jf_assign_text(variable, length, fits ? value : "");
  return fits ? (int32_t)strlen(value) : 0;
}

static void give_part(char *variable, size_t length, const char *start, const char *end) {
  char *part = jf_c_string(start, (size_t)(end - start));
  jf_assign_text(variable, length, part);
  free(part);
}

static const char *environment_value(const char *name, size_t length) {
  char *key = jf_c_string(name, length);
  const char *value = getenv(key);
  free(key);
  return value;
}

JF_3F int32_t getenvqq_(const char *name, char *value, size_t name_length, size_t value_length) {
  return give_text(value, value_length, environment_value(name, name_length));
}

JF_3F int32_t setenvqq_(const char *setting, size_t length) {
  return jf_logical_result(putenv_(setting, length) == 0);
}

JF_3F int32_t systemqq_(const char *command, size_t length) {
  return jf_logical_result(system_(command, length) == 0);
}

// Gives the program's exit status, or -1.
JF_3F int16_t runqq_(const char *program, const char *arguments, size_t program_length,
                     size_t arguments_length) {
  size_t length = program_length + 1 + arguments_length;
  char *command = jf_resize(NULL, length);
  memcpy(command, program, program_length);
  command[program_length] = ' ';
  memcpy(command + program_length + 1, arguments, arguments_length);
  int status = system_(command, length);
  free(command);
  return (int16_t)(status != -1 && WIFEXITED(status) ? WEXITSTATUS(status) : -1);
}

JF_3F void sleepqq_(const int32_t *milliseconds) {
  struct timespec left = {*milliseconds / 1000, *milliseconds % 1000 * 1000000L};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) {
  }
}

// The handler takes the signal's number by value. Gives the handler that it replaces, or -1.
JF_3F intptr_t signalqq_(const int32_t *number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  return jf_set_signal_action(*number, &action, &action) == 0 ? (intptr_t)action.sa_handler : -1;
}

JF_3F int32_t commitqq_(const int32_t *unit) { return jf_logical_result(fsync(getfd_(unit)) == 0); }

JF_3F int32_t renamefileqq_(const char *from, const char *to, size_t from_length,
                            size_t to_length) {
  return jf_logical_result(rename_(from, to, from_length, to_length) == 0);
}

// The name may hold * and ?. Gives the number of files deleted.
JF_3F int32_t delfilesqq_(const char *names, size_t length) {
  char *pattern = jf_c_string(names, length);
  glob_t found = {0};
  int32_t deleted = 0;
  if (glob(pattern, 0, NULL, &found) == 0) {
    for (size_t i = 0; i < found.gl_pathc; i++) {
      deleted += unlink(found.gl_pathv[i]) == 0;
    }
  }
  globfree(&found);
  free(pattern);
  return deleted;
}

// Looks in each directory of an environment variable such as PATH.
JF_3F int32_t findfileqq_(const char *name, const char *variable, char *result, size_t name_length,
                          size_t variable_length, size_t result_length) {
  int shown = (int)jf_trimmed_length(name, name_length);
  const char *rest = environment_value(variable, variable_length);
  while (rest != NULL && *rest != '\0') {
    char path[PATH_MAX];
    int directory = (int)strcspn(rest, ":");
    int length = snprintf(path, sizeof path, "%.*s/%.*s", directory, rest, shown, name);
    if (directory > 0 && length < PATH_MAX && access(path, F_OK) == 0) {
      return give_text(result, result_length, path);
    }
    rest = strchr(rest, ':');
    rest = rest == NULL ? NULL : rest + 1;
  }
  return give_text(result, result_length, NULL);
}

JF_3F int32_t getdrivedirqq_(char *result, size_t length) {
  char directory[PATH_MAX];
  return give_text(result, length, getcwd(directory, sizeof directory));
}

// The file need not exist.
JF_3F int32_t fullpathqq_(const char *name, char *result, size_t name_length,
                          size_t result_length) {
  int shown = (int)jf_trimmed_length(name, name_length);
  bool relative = shown == 0 || name[0] != '/';
  char directory[PATH_MAX] = "";
  char path[2 * PATH_MAX];
  bool found = !relative || getcwd(directory, sizeof directory) != NULL;
  const char *slash = relative && strcmp(directory, "/") != 0 ? "/" : "";
  int length = snprintf(path, sizeof path, "%s%s%.*s", directory, slash, shown, name);
  return give_text(result, result_length, found && length < (int)sizeof path ? path : NULL);
}

// Gives the length of the directory. No path has a drive.
JF_3F int32_t splitpathqq_(const char *path, char *drive, char *directory, char *name,
                           char *extension, size_t path_length, size_t drive_length,
                           size_t directory_length, size_t name_length, size_t extension_length) {
  const char *end = path + jf_trimmed_length(path, path_length);
  const char *slash = memrchr(path, '/', (size_t)(end - path));
  const char *base = slash != NULL ? slash + 1 : path;
  const char *dot = memrchr(base, '.', (size_t)(end - base));
  dot = dot != NULL ? dot : end;
  jf_assign_text(drive, drive_length, "");
  give_part(directory, directory_length, path, base);
  give_part(name, name_length, base, dot);
  give_part(extension, extension_length, dot, end);
  return (int32_t)(base - path);
}

JF_3F int32_t setfileaccessqq_(const char *name, const int32_t *wanted, size_t length) {
  char *path = jf_c_string(name, length);
  struct stat file;
  bool done =
      stat(path, &file) == 0 &&
      chmod(path, *wanted & READ_ONLY_ACCESS ? file.st_mode & ~(mode_t)(S_IWUSR | S_IWGRP | S_IWOTH)
                                             : file.st_mode | S_IWUSR) == 0;
  free(path);
  return jf_logical_result(done);
}

JF_3F int32_t setfiletimeqq_(const char *name, const int32_t *packed, size_t length) {
  char *path = jf_c_string(name, length);
  struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                             {*packed, *packed == CURRENT_TIME ? UTIME_NOW : 0}};
  bool done = utimensat(AT_FDCWD, path, times, 0) == 0;
  free(path);
  return jf_logical_result(done);
}

// A packed time is the number of seconds since 1970 began in UTC.
JF_3F void packtimeqq_(int32_t *packed, const int16_t *year, const int16_t *month,
                       const int16_t *day, const int16_t *hour, const int16_t *minute,
                       const int16_t *second) {
  *packed = (int32_t)timegm(&(struct tm){.tm_year = *year - FIRST_YEAR,
                                         .tm_mon = *month - 1,
                                         .tm_mday = *day,
                                         .tm_hour = *hour,
                                         .tm_min = *minute,
                                         .tm_sec = *second});
}

JF_3F void unpacktimeqq_(const int32_t *packed, int16_t *year, int16_t *month, int16_t *day,
                         int16_t *hour, int16_t *minute, int16_t *second) {
  struct tm parts;
  gmtime_r(&(time_t){*packed}, &parts);
  *year = (int16_t)(parts.tm_year + FIRST_YEAR);
  *month = (int16_t)(parts.tm_mon + 1);
  *day = (int16_t)parts.tm_mday;
  *hour = (int16_t)parts.tm_hour;
  *minute = (int16_t)parts.tm_min;
  *second = (int16_t)parts.tm_sec;
}

// The 3F library: external procedures that old Unix programs call with no interface. Arguments
// come by address, character lengths last, and a character result as the first two arguments.
#ifndef JFLANG_LEGACY_LEGACY_H
#define JFLANG_LEGACY_LEGACY_H

#include <errno.h>
#include <sys/stat.h>

#include "program/program.h"
#include "program/text.h"

// Weak, so that a program's own procedure of the same name wins in a static link too.
#define JF_3F JF_EXPORT __attribute__((weak))

// What most of these functions give for the result of a system call: 0, or the errno.
static inline int32_t jf_system_status(int result) { return result < 0 ? errno : 0; }

static inline int32_t jf_logical_result(bool value) {
  int32_t result = 0;
  jf_store_logical(&result, sizeof result, value);
  return result;
}

// Fills the 13 integers of STAT and its kin.
void jf_store_file_status(const struct stat *file, void *values, size_t value_bytes);

// The routines on which GNU Fortran's are built.
int64_t time8_(void);
void ctime8_(char *text, size_t length, const int64_t *time);
void fdate_(char *text, size_t length);
void ltime_(const int32_t *time, int32_t *values);
void gmtime_(const int32_t *time, int32_t *values);
void itime_(int32_t *values);
float secnds_(const float *start);
float etime_(float *parts);
float dtime_(float *parts);
int32_t mclock_(void);
int32_t chdir_(const char *name, size_t length);
int32_t unlink_(const char *name, size_t length);
int32_t link_(const char *from, const char *to, size_t from_length, size_t to_length);
int32_t symlnk_(const char *from, const char *to, size_t from_length, size_t to_length);
int32_t rename_(const char *from, const char *to, size_t from_length, size_t to_length);
int32_t access_(const char *name, const char *modes, size_t name_length, size_t modes_length);
int32_t getcwd_(char *name, size_t length);
int32_t stat64_(const char *name, int64_t *values, size_t length);
int32_t lstat64_(const char *name, int64_t *values, size_t length);
int32_t putenv_(const char *setting, size_t length);
int32_t getpid_(void);
int32_t getuid_(void);
int32_t getgid_(void);
void getlog_(char *name, size_t length);
int32_t hostnm_(char *name, size_t length);
int32_t system_(const char *command, size_t length);
int32_t kill_(const int32_t *process, const int32_t *number);
void sleep_(const int32_t *seconds);
int32_t ierrno_(void);
void gerror_(char *message, size_t length);
void perror_(const char *prefix, size_t length);
int32_t getfd_(const int32_t *unit);
int32_t isatty_(const int32_t *unit);
int32_t fstat64_(const int32_t *unit, int64_t *values);
int64_t ftell64_(const int32_t *unit);
int32_t fseek64_(const int32_t *unit, const int64_t *offset, const int32_t *from);
int32_t fgetc_(const int32_t *unit, char *variable, size_t length);
int32_t getc_(char *variable, size_t length);
int32_t fputc_(const int32_t *unit, const char *text, size_t length);
int32_t putc_(const char *text, size_t length);
void srand_(const int32_t *seed);

#endif

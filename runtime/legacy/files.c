// 3F routines for files by name.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/types.h"
#include "legacy/legacy.h"

enum { STAT_FIELDS = 13 };

static int32_t with_path(int (*call)(const char *), const char *name, size_t length) {
  char *path = jf_c_string(name, length);
  int32_t status = jf_system_status(call(path));
  free(path);
  return status;
}

static int32_t with_two_paths(int (*call)(const char *, const char *), const char *from,
                              const char *to, size_t from_length, size_t to_length) {
  char *old_path = jf_c_string(from, from_length);
  char *new_path = jf_c_string(to, to_length);
  int32_t status = jf_system_status(call(old_path, new_path));
  free(old_path);
  free(new_path);
  return status;
}

JF_3F int32_t chdir_(const char *name, size_t length) { return with_path(chdir, name, length); }

JF_3F int32_t unlink_(const char *name, size_t length) { return with_path(unlink, name, length); }

JF_3F int32_t link_(const char *from, const char *to, size_t from_length, size_t to_length) {
  return with_two_paths(link, from, to, from_length, to_length);
}

JF_3F int32_t symlnk_(const char *from, const char *to, size_t from_length, size_t to_length) {
  return with_two_paths(symlink, from, to, from_length, to_length);
}

JF_3F int32_t rename_(const char *from, const char *to, size_t from_length, size_t to_length) {
  return with_two_paths(rename, from, to, from_length, to_length);
}

JF_3F int32_t access_(const char *name, const char *modes, size_t name_length,
                      size_t modes_length) {
  int wanted = F_OK;
  for (size_t i = 0; i < modes_length; i++) {
    switch (jf_upper(modes[i])) {
      case 'R':
        wanted |= R_OK;
        break;
      case 'W':
        wanted |= W_OK;
        break;
      case 'X':
        wanted |= X_OK;
        break;
      case ' ':
        break;
      default:
        return EINVAL;
    }
  }
  char *path = jf_c_string(name, name_length);
  int32_t status = jf_system_status(access(path, wanted));
  free(path);
  return status;
}

JF_3F int32_t chmod_(const char *name, const int32_t *mode, size_t length) {
  char *path = jf_c_string(name, length);
  int32_t status = jf_system_status(chmod(path, (mode_t)*mode));
  free(path);
  return status;
}

JF_3F int32_t getcwd_(char *name, size_t length) {
  char path[PATH_MAX];
  bool found = getcwd(path, sizeof path) != NULL;
  jf_assign_text(name, length, found ? path : "");
  return found ? 0 : errno;
}

void jf_store_file_status(const struct stat *file, void *values, size_t value_bytes) {
  const int64_t fields[STAT_FIELDS] = {
      (int64_t)file->st_dev, (int64_t)file->st_ino, file->st_mode,          (int64_t)file->st_nlink,
      file->st_uid,          file->st_gid,          (int64_t)file->st_rdev, file->st_size,
      file->st_atime,        file->st_mtime,        file->st_ctime,         file->st_blksize,
      file->st_blocks};
  for (size_t i = 0; i < STAT_FIELDS; i++) {
    jf_store_integer((char *)values + i * value_bytes, value_bytes, fields[i]);
  }
}

static int32_t status_by_name(int (*call)(const char *, struct stat *), const char *name,
                              size_t length, void *values, size_t value_bytes) {
  char *path = jf_c_string(name, length);
  struct stat file;
  int32_t status = jf_system_status(call(path, &file));
  free(path);
  if (status == 0) {
    jf_store_file_status(&file, values, value_bytes);
  }
  return status;
}

JF_3F int32_t stat_(const char *name, int32_t *values, size_t length) {
  return status_by_name(stat, name, length, values, sizeof *values);
}

JF_3F int32_t stat64_(const char *name, int64_t *values, size_t length) {
  return status_by_name(stat, name, length, values, sizeof *values);
}

JF_3F int32_t lstat_(const char *name, int32_t *values, size_t length) {
  return status_by_name(lstat, name, length, values, sizeof *values);
}

JF_3F int32_t lstat64_(const char *name, int64_t *values, size_t length) {
  return status_by_name(lstat, name, length, values, sizeof *values);
}

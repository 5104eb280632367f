// What must be undone however the launcher ends: a running tool, half-written output, temporaries.
#ifndef JFLANG_LAUNCHER_CLEANUP_H
#define JFLANG_LAUNCHER_CLEANUP_H

#include <sys/types.h>

// Arranges for the cleanup to run at exit and on the signals that end a job.
void install_cleanup(void);

// Names the tool that is running, or 0 for none.
void guard_child(pid_t child);

// Names the file that is being written, or NULL for none.
void guard_output(const char *path);

// So that tools use the system's directory instead. It must be called before any thread starts.
void forget_unwritable_tmpdir(void);

// This command's private directory, or NULL with errno set.
const char *temporary_directory(void);

// A directory for one tool's output, whose path starts with the prefix; or NULL with errno set.
const char *open_stage(const char *prefix);
void close_stage(void);

// Removes a path if an output would replace it, so that an output such as /dev/null is safe.
void remove_output(const char *path);

#endif

// A library that holds the static runtime may be loaded any number of times, and unloaded while
// threads that used it go on. So nothing outside may keep a pointer into it.
#ifndef JFLANG_PROGRAM_LIFETIME_H
#define JFLANG_PROGRAM_LIFETIME_H

#include <signal.h>

#include "core/runtime.h"

// The priorities of destructors. All run after the program's own, and the lowest runs last.
#define JF_DESTROY_UNITS 102
#define JF_DESTROY_LAST 101

// For a destructor: whether dlclose runs it. At the process's exit other threads may still be at
// work here, so nothing that they use may be freed.
bool jf_is_unloading(void);

// Zeroed storage for the calling thread, or NULL. It is passed to `release` and freed some time
// after that thread has ended, or when the library is unloaded. Any thread may do that.
void *jf_thread_storage(size_t bytes, void (*release)(void *storage));

// sigaction, but what it replaces comes back when the library is unloaded.
int jf_set_signal_action(int number, const struct sigaction *action, struct sigaction *replaced);

// The same, unless the signal is ignored or has a handler.
void jf_handle_unless_taken(int number, const struct sigaction *action);

// Gives the calling thread a stack for signal handlers, unless it has one.
void jf_provide_signal_stack(void);

#endif

// A signal that asks the program to end first lets it flush its units. The handler may have
// interrupted a statement, so it leaves a busy unit to the thread that has it.
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/unit.h"
#include "program/lifetime.h"
#include "program/program.h"

// How long a slow reader of a pipe may keep the program alive.
enum { MOST_SECONDS = 5, SIGNALLED = 128 };

atomic_int jf_ending_signal;

static pid_t own_process;

static _Noreturn void end_by(int number) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  (void)signal(number, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &only, NULL);
  (void)raise(number);
  _exit(SIGNALLED + number);  // a container's first process is deaf to the default action
}

void jf_end_when_flushed(void) {
  if (!jf_stream_is_writing() && jf_retire_idle_units()) {
    jf_flush_standard_output();
    end_by(jf_ending_signal);
  }
}

// A statement that lasts a second is waiting, for a function in its list or for its file.
static void count_second(int number) {
  (void)number;
  static atomic_int seconds;
  if (++seconds < MOST_SECONDS) {
    alarm(1);
    if (jf_stream_is_writing()) {
      return;
    }
    jf_flush_all_units();
  }
  end_by(jf_ending_signal);
}

static void request_end(int number) {
  // The buffers of a forked process hold its parent's output.
  if (getpid() != own_process) {
    end_by(number);
  }
  int none = 0;
  if (atomic_compare_exchange_strong(&jf_ending_signal, &none, number)) {
    int interrupted_error = errno;
    struct sigaction tick = {.sa_handler = count_second, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(SIGALRM, &tick, NULL);
    alarm(1);
    jf_end_when_flushed();
    errno = interrupted_error;
  }
}

void jf_flush_at_termination(void) {
  static const int requests[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                 SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM};
  own_process = getpid();
  struct sigaction request = {.sa_handler = request_end, .sa_flags = SA_RESTART | SA_NODEFER};
  for (size_t i = 0; i < JF_COUNT(requests); i++) {
    jf_handle_unless_taken(requests[i], &request);
  }
}

bool jf_flushes_at_termination(void) { return own_process != 0; }

// C's `exit` lets a second thread end the process while the first is still flushing.
void jf_exit(int status) {
  static atomic_int has_begun;         // RISC-V exchanges nothing smaller
  static _Thread_local bool is_first;  // an exit handler may execute STOP
  is_first = is_first || !atomic_exchange(&has_begun, true);
  if (!is_first) {
    jf_flush_all_units();  // this thread may have one of them
    sleep(MOST_SECONDS);
  }
  exit(status);
}

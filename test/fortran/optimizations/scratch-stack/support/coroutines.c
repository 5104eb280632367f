#include <ucontext.h>

static ucontext_t home, away[2];
static char stacks[2][1 << 17];

void hold(int number);

void pause_holder(int number) { swapcontext(&away[number], &home); }

// The first to start is the first to end, and starts again while the second is under way.
static void start(int number) {
  getcontext(&away[number]);
  away[number].uc_stack = (stack_t){.ss_sp = stacks[number], .ss_size = sizeof stacks[number]};
  away[number].uc_link = &home;
  makecontext(&away[number], (void (*)(void))hold, 1, number);
  swapcontext(&home, &away[number]);
}

void interleave(void) {
  start(0);
  start(1);
  swapcontext(&home, &away[0]);
  start(0);
  swapcontext(&home, &away[1]);
  swapcontext(&home, &away[0]);
}

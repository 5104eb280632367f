// The cores on which the LLVM worker may generate code. A command has one. Further ones are job
// slots of make's jobserver, by pipe or by fifo; or else the processors, up to FLANG_JOBS.
#ifndef JFLANG_LAUNCHER_CORES_H
#define JFLANG_LAUNCHER_CORES_H

// Returns how many further cores it has taken, and never waits. The command's files keep `busy`
// cores at work already. One thread at a time may take or return cores.
int take_cores(int wanted, int busy);

void return_cores(int count);

// Make must get its slots back however the command ends. A signal handler may call this.
void return_all_cores(void);

#endif

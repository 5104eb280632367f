#ifndef JFLANG_PROGRAM_SCRATCH_H
#define JFLANG_PROGRAM_SCRATCH_H

// Returns to the system the pages that the calling thread's scratch stack is not using.
void jf_trim_scratch(void);

#endif

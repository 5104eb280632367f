// What the launcher and the LLVM worker say to each other, in messages (see message.h).
#ifndef JFLANG_LAUNCHER_WORKER_REQUEST_H
#define JFLANG_LAUNCHER_WORKER_REQUEST_H

// The fields of a request.
enum { TRIPLE, CPU, FEATURES, LEVEL, UNROLL, IR, REQUEST_FIELDS };

// The fields of its reply. The outcome is one of the texts below, or LLVM's objection to the IR.
enum { OUTCOME, OBJECT, REPLY_FIELDS };

#define OUTCOME_DONE ""
#define OUTCOME_NO_MEMORY "no memory"
#define OUTCOME_NO_PROCESS "no process"

// Before the reply, the worker may send one field: the number of cores that it could use. The
// launcher answers with the number that it may use.
enum { CORES_FIELDS = 1 };

#endif

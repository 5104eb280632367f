// All that images need of the layer that joins them. The program is linked with one transport.
#ifndef JFLANG_IMAGES_TRANSPORT_H
#define JFLANG_IMAGES_TRANSPORT_H

#include "core/runtime.h"

// Pieces of one size in a process's memory.
typedef struct {
  char *const *starts;
  size_t count;
  size_t bytes;
} Runs;

typedef struct {
  void (*start)(int *process, int *processes);
  // Tells the others that this process has stopped or failed, and serves them until all have.
  void (*finish)(JfImageStatus reason);
  void (*abort)(int exit_status);
  JfImageStatus (*status)(int process);

  // Messages between two processes keep their order, and each carries a status. Only one that has
  // data may wait for its receiver. In place of a message that will never come, `receive` gives the
  // reason.
  void (*send)(int process, JfImageStatus status, const void *data, size_t bytes);
  JfImageStatus (*receive)(int process, void *data, size_t bytes);

  // These take another process. A put is seen by this process at once, and by others after `fence`.
  void (*get)(int process, Runs runs, char *buffer);
  void (*put)(int process, Runs runs, const char *buffer);
  void (*fence)(void);

  int32_t (*atomic)(int process, int32_t *variable, JfAtomicOperation operation, int32_t operand,
                    int32_t expected);

  // Any memory can be reached, but faster once it is attached. `attach` tells whether this
  // process's storage now is. The others then note that, and forget it before `detach`.
  bool (*attach)(char *start, size_t bytes);
  void (*detach)(char *start);
  void (*note_attached)(int process, char *start, size_t bytes, bool is_attached);
} Transport;

static inline int32_t jf_atomic_in_process(int32_t *variable, JfAtomicOperation operation,
                                           int32_t operand, int32_t expected) {
  switch (operation) {
    case JF_ATOMIC_OPERATION_READ:
      return __atomic_load_n(variable, __ATOMIC_SEQ_CST);
    case JF_ATOMIC_OPERATION_WRITE:
      return __atomic_exchange_n(variable, operand, __ATOMIC_SEQ_CST);
    case JF_ATOMIC_OPERATION_ADD:
      return __atomic_fetch_add(variable, operand, __ATOMIC_SEQ_CST);
    case JF_ATOMIC_OPERATION_AND:
      return __atomic_fetch_and(variable, operand, __ATOMIC_SEQ_CST);
    case JF_ATOMIC_OPERATION_OR:
      return __atomic_fetch_or(variable, operand, __ATOMIC_SEQ_CST);
    case JF_ATOMIC_OPERATION_XOR:
      return __atomic_fetch_xor(variable, operand, __ATOMIC_SEQ_CST);
    default:
      return __sync_val_compare_and_swap(variable, expected, operand);
  }
}

// A program of one image, which has no other to send to or to fetch from.
extern const Transport jf_single_transport;

// libflangmpi defines this.
JF_EXPORT extern const Transport jf_mpi_transport;

#endif

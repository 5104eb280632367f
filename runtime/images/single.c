// The transport of a program that has one image.
#include "images/transport.h"

static JfImageStatus status(int process) {
  (void)process;
  return JF_IMAGE_STATUS_OK;
}

static void fence(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

static int32_t atomic(int process, int32_t *variable, JfAtomicOperation operation, int32_t operand,
                      int32_t expected) {
  (void)process;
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

const Transport jf_single_transport = {.status = status, .fence = fence, .atomic = atomic};

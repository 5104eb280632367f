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
  return jf_atomic_in_process(variable, operation, operand, expected);
}

// NOLINTBEGIN(readability-non-const-parameter): the transport's signatures.
static bool attach(char *start, size_t bytes) {
  (void)start, (void)bytes;
  return false;
}

static void note_attached(int process, char *start, size_t bytes, bool is_attached) {
  (void)process, (void)start, (void)bytes, (void)is_attached;
}
// NOLINTEND(readability-non-const-parameter)

const Transport jf_single_transport = {.status = status,
                                       .fence = fence,
                                       .atomic = atomic,
                                       .attach = attach,
                                       .note_attached = note_attached};

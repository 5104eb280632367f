// A pointer or allocatable component of a coarray may lead anywhere, and no MPI can attach all of a
// process's memory. So such storage is reached by a message to its owner, which answers it.
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "mpi/ranks.h"

enum { REQUEST_TAG, ANSWER_TAG };

// Leaves the processor to the awaited rank, if they share it.
enum { POLLS_BETWEEN_YIELDS = 256 };

typedef enum { GET, PUT, ATOMIC } Wish;

// The data of a put follows the starts.
typedef struct {
  Wish wish;
  Atomic atomic;
  size_t count;
  size_t bytes;
  char *starts[];
} Request;

static MPI_Comm requests;
static unsigned idle_polls;

void jf_open_requests(MPI_Comm world) { MPI_Comm_dup(world, &requests); }

void jf_close_requests(void) { MPI_Comm_free(&requests); }

// The asker has posted its receive, so the answer cannot block.
static void answer(int rank, Request *request) {
  if (request->wish == ATOMIC) {
    Atomic atomic = request->atomic;
    int32_t old =
        jf_atomic_in_process(atomic.variable, atomic.operation, atomic.operand, atomic.expected);
    MPI_Send(&old, sizeof old, MPI_BYTE, rank, ANSWER_TAG, requests);
    return;
  }
  size_t bytes = request->bytes;
  if (request->wish == PUT) {
    const char *data = (const char *)(request->starts + request->count);
    for (size_t i = 0; i < request->count; i++) {
      memcpy(request->starts[i], data + (i * bytes), bytes);
    }
    MPI_Send(NULL, 0, MPI_BYTE, rank, ANSWER_TAG, requests);
  } else if (request->count == 1) {
    MPI_Send(request->starts[0], (int)bytes, MPI_BYTE, rank, ANSWER_TAG, requests);
  } else {
    char *data = jf_mpi_allocate(request->count, bytes);
    for (size_t i = 0; i < request->count; i++) {
      memcpy(data + (i * bytes), request->starts[i], bytes);
    }
    MPI_Send(data, (int)(request->count * bytes), MPI_BYTE, rank, ANSWER_TAG, requests);
    free(data);
  }
}

void jf_serve_requests(void) {
  int has_come;
  MPI_Status message;
  MPI_Iprobe(MPI_ANY_SOURCE, REQUEST_TAG, requests, &has_come, &message);
  if (!has_come) {
    if (++idle_polls % POLLS_BETWEEN_YIELDS == 0) {
      (void)sched_yield();
    }
    return;
  }
  int bytes;
  MPI_Get_count(&message, MPI_BYTE, &bytes);
  Request *request = jf_mpi_allocate((size_t)bytes, 1);
  MPI_Recv(request, bytes, MPI_BYTE, message.MPI_SOURCE, REQUEST_TAG, requests, MPI_STATUS_IGNORE);
  answer(message.MPI_SOURCE, request);
  free(request);
}

void jf_serve_until_done(MPI_Request *pending) {
  int is_done;
  for (MPI_Test(pending, &is_done, MPI_STATUS_IGNORE); !is_done;
       MPI_Test(pending, &is_done, MPI_STATUS_IGNORE)) {
    jf_serve_requests();
  }
}

// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): MPI_Test completes both requests.
static void ask(int rank, const Request *request, size_t bytes, void *reply, size_t reply_bytes) {
  MPI_Request answered;
  MPI_Request asked;
  MPI_Irecv(reply, (int)reply_bytes, MPI_BYTE, rank, ANSWER_TAG, requests, &answered);
  MPI_Isend(request, (int)bytes, MPI_BYTE, rank, REQUEST_TAG, requests, &asked);
  jf_serve_until_done(&asked);
  jf_serve_until_done(&answered);
}
// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)

void jf_request_transfer(int rank, bool is_put, Runs runs, char *buffer) {
  size_t data_bytes = runs.count * runs.bytes;
  size_t bytes = sizeof(Request) + (runs.count * sizeof(char *)) + (is_put ? data_bytes : 0);
  Request *request = jf_mpi_allocate(bytes, 1);
  request->wish = is_put ? PUT : GET;
  request->count = runs.count;
  request->bytes = runs.bytes;
  memcpy((void *)request->starts, (const void *)runs.starts, runs.count * sizeof(char *));
  if (is_put) {
    memcpy((void *)(request->starts + runs.count), buffer, data_bytes);
  }
  ask(rank, request, bytes, is_put ? NULL : buffer, is_put ? 0 : data_bytes);
  free(request);
}

int32_t jf_request_atomic(int rank, Atomic atomic) {
  int32_t old;
  ask(rank, &(Request){.wish = ATOMIC, .atomic = atomic}, sizeof(Request), &old, sizeof old);
  return old;
}

// What the parts of the MPI transport share.
#ifndef JFLANG_MPI_RANKS_H
#define JFLANG_MPI_RANKS_H

#include <mpi.h>

#include "images/transport.h"

// MPI counts in `int`, and a request also carries the address of each run.
enum { JF_MOST_BYTES = 1 << 30, JF_MOST_RUNS = 1 << 24 };

typedef struct {
  int32_t *variable;
  JfAtomicOperation operation;
  int32_t operand;
  int32_t expected;
} Atomic;

// Zero-filled; ends all images if there is no memory.
void *jf_mpi_allocate(size_t count, size_t bytes);

// window.c: attached storage, which one-sided calls reach with no help from its owner.
void jf_open_window(MPI_Comm world);
void jf_close_window(void);
bool jf_window_attach(char *start, size_t bytes);
void jf_window_detach(char *start);
void jf_window_note(int rank, char *start, size_t bytes, bool is_attached);
bool jf_window_holds(int rank, Runs runs);
void jf_window_transfer(int rank, bool is_put, Runs runs, char *buffer);
int32_t jf_window_atomic(int rank, Atomic atomic);
void jf_window_fence(void);

// requests.c: all other storage, which its owner reads and writes when it is asked.
void jf_open_requests(MPI_Comm world);
void jf_close_requests(void);
void jf_request_transfer(int rank, bool is_put, Runs runs, char *buffer);
int32_t jf_request_atomic(int rank, Atomic atomic);

// Answers the requests that have come. Whatever waits for another rank must keep calling it.
void jf_serve_requests(void);
void jf_serve_until_done(MPI_Request *pending);

#endif

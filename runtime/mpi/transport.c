// Images as MPI ranks. A pointer component of a coarray may lead anywhere, so one dynamic window
// shows each rank's whole address space, and data moves by one-sided calls on plain addresses.
#include "images/transport.h"

#include <limits.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

// A message's tag is its status. The last one from a rank has ENDED added, and is left unreceived
// until all have ended, so that it stands behind the others and answers every later receive.
enum { ENDED = 1000 };

// MPI counts in `int`.
enum { MOST_BYTES = 1 << 30 };

// The addresses that puts to one rank may still be writing.
typedef struct {
  uintptr_t low;
  uintptr_t high;
} Span;

static MPI_Comm world;
static MPI_Win window;
static int self;
static int ranks;
static bool owns_mpi;
static bool has_one_copy;  // of the window's memory, so that MPI need not bring two into line
static Span *unfinished;
static int *written_ranks;
static int written_count;

static void abort_all(int exit_status) {
  MPI_Abort(MPI_COMM_WORLD, (exit_status & UCHAR_MAX) == 0 ? EXIT_FAILURE : exit_status);
}

static void *allocate(size_t count, size_t bytes) {
  void *storage = calloc(count, bytes);
  if (storage == NULL) {
    (void)fputs("0: Not enough memory for a transfer between images\n", stderr);
    abort_all(EXIT_FAILURE);
    abort();
  }
  return storage;
}

static void start(int *process, int *processes) {
#if defined(OMPI_MAJOR_VERSION) && OMPI_MAJOR_VERSION < 5
  // Its other components register a window's memory with the network, and so cannot show all of it.
  setenv("OMPI_MCA_osc", "sm,pt2pt", 0);
#endif
  int is_started;
  MPI_Initialized(&is_started);
  owns_mpi = !is_started;
  if (owns_mpi) {
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided);
  }
  MPI_Comm_dup(MPI_COMM_WORLD, &world);
  MPI_Comm_rank(world, &self);
  MPI_Comm_size(world, &ranks);
  MPI_Win_create_dynamic(MPI_INFO_NULL, world, &window);
  MPI_Win_set_errhandler(window, MPI_ERRORS_RETURN);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the lowest address that is not null.
  if (MPI_Win_attach(window, (void *)1, PTRDIFF_MAX - 1) != MPI_SUCCESS) {
    (void)fputs("0: Coarrays need an MPI that can attach all memory to a dynamic window\n", stderr);
    abort_all(EXIT_FAILURE);
  }
  MPI_Win_set_errhandler(window, MPI_ERRORS_ARE_FATAL);
  int *model;
  int has_model;
  MPI_Win_get_attr(window, MPI_WIN_MODEL, (void *)&model, &has_model);
  has_one_copy = has_model && *model == MPI_WIN_UNIFIED;
  MPI_Win_lock_all(MPI_MODE_NOCHECK, window);
  unfinished = allocate((size_t)ranks, sizeof *unfinished);
  written_ranks = allocate((size_t)ranks, sizeof *written_ranks);
  *process = self;
  *processes = ranks;
}

static void fence(void) {
  while (written_count > 0) {
    int rank = written_ranks[--written_count];
    MPI_Win_flush(rank, window);
    unfinished[rank] = (Span){0};
  }
  if (has_one_copy) {
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
  } else {
    MPI_Win_sync(window);
  }
}

static void notify(int rank, int tag) {
  MPI_Request request;
  MPI_Isend(NULL, 0, MPI_BYTE, rank, tag, world, &request);
  MPI_Request_free(&request);
}  // NOLINT(clang-analyzer-optin.mpi.MPI-Checker): a freed request needs no wait.

static void finish(JfImageStatus reason) {
  fence();
  for (int rank = 0; rank < ranks; rank++) {
    notify(rank, ENDED + (int)reason);
  }
  for (int ended = 0; ended < ranks;) {
    MPI_Status message;
    int bytes;
    MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, world, &message);
    MPI_Get_count(&message, MPI_BYTE, &bytes);
    void *unwanted = allocate((size_t)bytes + 1, 1);
    MPI_Recv(unwanted, bytes, MPI_BYTE, message.MPI_SOURCE, message.MPI_TAG, world, &message);
    free(unwanted);
    ended += message.MPI_TAG >= ENDED;
  }
  MPI_Win_unlock_all(window);
  MPI_Win_free(&window);
  MPI_Comm_free(&world);
  if (owns_mpi) {
    MPI_Finalize();
  }
}

static bool has_sent(int rank, int tag) {
  int found;
  MPI_Iprobe(rank, tag, world, &found, MPI_STATUS_IGNORE);
  return found;
}

static JfImageStatus status(int rank) {
  if (has_sent(rank, ENDED + JF_IMAGE_STATUS_STOPPED)) {
    return JF_IMAGE_STATUS_STOPPED;
  }
  return has_sent(rank, ENDED + JF_IMAGE_STATUS_FAILED) ? JF_IMAGE_STATUS_FAILED
                                                        : JF_IMAGE_STATUS_OK;
}

static void send(int rank, JfImageStatus carried, const void *data, size_t bytes) {
  if (bytes == 0) {
    notify(rank, (int)carried);
  }
  for (size_t done = 0; done < bytes; done += MOST_BYTES) {
    MPI_Send((const char *)data + done, (int)jf_min_size(bytes - done, MOST_BYTES), MPI_BYTE, rank,
             (int)carried, world);
  }
}

static JfImageStatus receive(int rank, void *data, size_t bytes) {
  MPI_Status message;
  MPI_Probe(rank, MPI_ANY_TAG, world, &message);
  if (message.MPI_TAG >= ENDED) {
    return (JfImageStatus)(message.MPI_TAG - ENDED);
  }
  int sent;
  MPI_Get_count(&message, MPI_BYTE, &sent);
  if ((size_t)sent != jf_min_size(bytes, MOST_BYTES)) {
    (void)fprintf(stderr, "0: Images %d and %d are in different statements, or differ in a size\n",
                  self + 1, rank + 1);
    abort_all(EXIT_FAILURE);
  }
  size_t done = 0;
  do {
    MPI_Recv(bytes == 0 ? NULL : (char *)data + done, (int)jf_min_size(bytes - done, MOST_BYTES),
             MPI_BYTE, rank, message.MPI_TAG, world, MPI_STATUS_IGNORE);
    done += MOST_BYTES;
  } while (done < bytes);
  return (JfImageStatus)message.MPI_TAG;
}

// The places of several runs, from the first. Equal steps need no list.
static MPI_Datatype layout_of(Runs runs) {
  MPI_Aint *distances = allocate(runs.count, sizeof *distances);
  bool is_regular = true;
  for (size_t i = 1; i < runs.count; i++) {
    distances[i] = (MPI_Aint)runs.starts[i] - (MPI_Aint)runs.starts[0];
    is_regular = is_regular && distances[i] - distances[i - 1] == distances[1];
  }
  MPI_Datatype layout;
  if (is_regular && distances[1] > 0) {
    MPI_Type_create_hvector((int)runs.count, (int)runs.bytes, distances[1], MPI_BYTE, &layout);
  } else {
    MPI_Type_create_hindexed_block((int)runs.count, (int)runs.bytes, distances, MPI_BYTE, &layout);
  }
  MPI_Type_commit(&layout);
  free(distances);
  return layout;
}

static void transfer_once(int rank, bool is_put, Runs runs, char *buffer) {
  int bytes = (int)(runs.count * runs.bytes);
  MPI_Datatype layout = runs.count == 1 ? MPI_BYTE : layout_of(runs);
  int count = runs.count == 1 ? bytes : 1;
  if (is_put) {
    MPI_Put(buffer, bytes, MPI_BYTE, rank, (MPI_Aint)runs.starts[0], count, layout, window);
  } else {
    MPI_Get(buffer, bytes, MPI_BYTE, rank, (MPI_Aint)runs.starts[0], count, layout, window);
  }
  MPI_Win_flush_local(rank, window);
  if (runs.count != 1) {
    MPI_Type_free(&layout);
  }
}

static void transfer(int rank, bool is_put, Runs runs, char *buffer) {
  size_t most_runs = jf_max_size(MOST_BYTES / runs.bytes, 1);
  for (size_t first = 0; first < runs.count; first += most_runs) {
    for (size_t done = 0; done < runs.bytes; done += MOST_BYTES) {
      char *rest = runs.starts[first] + done;
      Runs piece = {done == 0 ? runs.starts + first : &rest,
                    jf_min_size(runs.count - first, most_runs),
                    jf_min_size(runs.bytes - done, MOST_BYTES)};
      transfer_once(rank, is_put, piece, buffer + (first * runs.bytes) + done);
    }
  }
}

static Span joined(Span one, Span other) {
  return (Span){jf_min_size(one.low, other.low), jf_max_size(one.high, other.high)};
}

// MPI does not order transfers, so one that may meet an unfinished put waits for it.
static Span await_overlapping(int rank, Runs runs) {
  Span span = {UINTPTR_MAX, 0};
  for (size_t i = 0; i < runs.count; i++) {
    span = joined(span, (Span){(uintptr_t)runs.starts[i], (uintptr_t)runs.starts[i] + runs.bytes});
  }
  if (span.low < unfinished[rank].high && unfinished[rank].low < span.high) {
    fence();
  }
  return span;
}

static void get(int rank, Runs runs, char *buffer) {
  (void)await_overlapping(rank, runs);
  transfer(rank, false, runs, buffer);
}

static void put(int rank, Runs runs, const char *buffer) {
  Span span = await_overlapping(rank, runs);
  if (unfinished[rank].high == 0) {
    written_ranks[written_count++] = rank;
    unfinished[rank] = span;
  }
  unfinished[rank] = joined(unfinished[rank], span);
  transfer(rank, true, runs, (char *)buffer);
}

static int32_t atomic(int rank, int32_t *variable, JfAtomicOperation operation, int32_t operand,
                      int32_t expected) {
  const MPI_Op operators[] = {
      [JF_ATOMIC_OPERATION_READ] = MPI_NO_OP, [JF_ATOMIC_OPERATION_WRITE] = MPI_REPLACE,
      [JF_ATOMIC_OPERATION_ADD] = MPI_SUM,    [JF_ATOMIC_OPERATION_AND] = MPI_BAND,
      [JF_ATOMIC_OPERATION_OR] = MPI_BOR,     [JF_ATOMIC_OPERATION_XOR] = MPI_BXOR};
  int32_t old;
  if (operation == JF_ATOMIC_OPERATION_SWAP_IF_EQUAL) {
    MPI_Compare_and_swap(&operand, &expected, &old, MPI_INT32_T, rank, (MPI_Aint)variable, window);
  } else {
    MPI_Fetch_and_op(&operand, &old, MPI_INT32_T, rank, (MPI_Aint)variable, operators[operation],
                     window);
  }
  MPI_Win_flush(rank, window);
  // A loop that waits on its own variable must let MPI serve the rank that will change it.
  (void)has_sent(self, ENDED);
  return old;
}

const Transport jf_mpi_transport = {.start = start,
                                    .finish = finish,
                                    .abort = abort_all,
                                    .status = status,
                                    .send = send,
                                    .receive = receive,
                                    .get = get,
                                    .put = put,
                                    .fence = fence,
                                    .atomic = atomic};

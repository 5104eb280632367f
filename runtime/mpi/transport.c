// Images as MPI ranks.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "mpi/ranks.h"

// A message's tag is its status. The last one from a rank has ENDED added, and is left unreceived
// until all have ended, so that it stands behind the others and answers every later receive.
enum { ENDED = 1000 };

static MPI_Comm world;
static int self;
static int ranks;
static bool owns_mpi;

static void abort_all(int exit_status) {
  MPI_Abort(MPI_COMM_WORLD, (exit_status & UCHAR_MAX) == 0 ? EXIT_FAILURE : exit_status);
}

void *jf_mpi_allocate(size_t count, size_t bytes) {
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
  // The one that is known to work with every network, and within one machine.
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
  jf_open_window(world);
  jf_open_requests(world);
  *process = self;
  *processes = ranks;
}

static void fence(void) {
  jf_window_fence();
  jf_serve_requests();
}

static MPI_Status await_message(int rank) {
  MPI_Status message;
  int has_come;
  for (MPI_Iprobe(rank, MPI_ANY_TAG, world, &has_come, &message); !has_come;
       MPI_Iprobe(rank, MPI_ANY_TAG, world, &has_come, &message)) {
    jf_serve_requests();
  }
  return message;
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
    MPI_Status message = await_message(MPI_ANY_SOURCE);
    int bytes;
    MPI_Get_count(&message, MPI_BYTE, &bytes);
    void *unwanted = jf_mpi_allocate((size_t)bytes + 1, 1);
    MPI_Recv(unwanted, bytes, MPI_BYTE, message.MPI_SOURCE, message.MPI_TAG, world, &message);
    free(unwanted);
    ended += message.MPI_TAG >= ENDED;
  }
  jf_close_window();
  jf_close_requests();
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
  jf_serve_requests();
  if (has_sent(rank, ENDED + JF_IMAGE_STATUS_STOPPED)) {
    return JF_IMAGE_STATUS_STOPPED;
  }
  return has_sent(rank, ENDED + JF_IMAGE_STATUS_FAILED) ? JF_IMAGE_STATUS_FAILED
                                                        : JF_IMAGE_STATUS_OK;
}

// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): MPI_Test completes each request.
static void send(int rank, JfImageStatus carried, const void *data, size_t bytes) {
  if (bytes == 0) {
    notify(rank, (int)carried);
  }
  for (size_t done = 0; done < bytes; done += JF_MOST_BYTES) {
    MPI_Request sent;
    MPI_Isend((const char *)data + done, (int)jf_min_size(bytes - done, JF_MOST_BYTES), MPI_BYTE,
              rank, (int)carried, world, &sent);
    jf_serve_until_done(&sent);
  }
}
// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)

static JfImageStatus receive(int rank, void *data, size_t bytes) {
  MPI_Status message = await_message(rank);
  if (message.MPI_TAG >= ENDED) {
    return (JfImageStatus)(message.MPI_TAG - ENDED);
  }
  int sent;
  MPI_Get_count(&message, MPI_BYTE, &sent);
  if ((size_t)sent != jf_min_size(bytes, JF_MOST_BYTES)) {
    (void)fprintf(stderr, "0: Images %d and %d are in different statements, or differ in a size\n",
                  self + 1, rank + 1);
    abort_all(EXIT_FAILURE);
  }
  size_t done = 0;
  do {
    MPI_Recv(bytes == 0 ? NULL : (char *)data + done, (int)jf_min_size(bytes - done, JF_MOST_BYTES),
             MPI_BYTE, rank, message.MPI_TAG, world, MPI_STATUS_IGNORE);
    done += JF_MOST_BYTES;
  } while (done < bytes);
  return (JfImageStatus)message.MPI_TAG;
}

static void transfer(int rank, bool is_put, Runs runs, char *buffer) {
  bool is_attached = jf_window_holds(rank, runs);
  size_t most_runs = jf_min_size(jf_max_size(JF_MOST_BYTES / runs.bytes, 1), JF_MOST_RUNS);
  for (size_t first = 0; first < runs.count; first += most_runs) {
    for (size_t done = 0; done < runs.bytes; done += JF_MOST_BYTES) {
      char *rest = runs.starts[first] + done;
      Runs piece = {done == 0 ? runs.starts + first : &rest,
                    jf_min_size(runs.count - first, most_runs),
                    jf_min_size(runs.bytes - done, JF_MOST_BYTES)};
      (is_attached ? jf_window_transfer : jf_request_transfer)(
          rank, is_put, piece, buffer + (first * runs.bytes) + done);
    }
  }
}

static void get(int rank, Runs runs, char *buffer) { transfer(rank, false, runs, buffer); }

static void put(int rank, Runs runs, const char *buffer) {
  transfer(rank, true, runs, (char *)buffer);
}

static int32_t atomic(int rank, int32_t *variable, JfAtomicOperation operation, int32_t operand,
                      int32_t expected) {
  // A loop that waits on its own variable must serve the rank that will change it.
  jf_serve_requests();
  Atomic atomic = {variable, operation, operand, expected};
  if (jf_window_holds(rank, (Runs){&(char *){(char *)variable}, 1, sizeof *variable})) {
    return jf_window_atomic(rank, atomic);
  }
  return rank == self ? jf_atomic_in_process(variable, operation, operand, expected)
                      : jf_request_atomic(rank, atomic);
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
                                    .atomic = atomic,
                                    .attach = jf_window_attach,
                                    .detach = jf_window_detach,
                                    .note_attached = jf_window_note};

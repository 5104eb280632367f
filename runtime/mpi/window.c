// One dynamic window, to which each rank attaches its coarrays. Data moves by one-sided calls on
// plain addresses.
#include <stdlib.h>
#include <string.h>

#include "mpi/ranks.h"

typedef struct {
  uintptr_t low;
  uintptr_t high;
} Span;

typedef struct {
  Span unfinished;  // the addresses that puts may still be writing
  Span *attached;   // in order, and apart
  size_t attached_count;
} Peer;

static MPI_Win window = MPI_WIN_NULL;
static bool has_one_copy =
    true;  // of the window's memory, so that MPI need not bring two into line
static Peer *peers;
static int *written_ranks;
static int written_count;

void jf_open_window(MPI_Comm world) {
  int ranks;
  MPI_Comm_size(world, &ranks);
  peers = jf_mpi_allocate((size_t)ranks, sizeof *peers);
  written_ranks = jf_mpi_allocate((size_t)ranks, sizeof *written_ranks);
  if (ranks == 1) {
    return;  // It needs none, and Open MPI may have none to give.
  }
  MPI_Win_create_dynamic(MPI_INFO_NULL, world, &window);
  int *model;
  int has_model;
  MPI_Win_get_attr(window, MPI_WIN_MODEL, (void *)&model, &has_model);
  has_one_copy = has_model && *model == MPI_WIN_UNIFIED;
  MPI_Win_lock_all(MPI_MODE_NOCHECK, window);
}

void jf_close_window(void) {
  if (window != MPI_WIN_NULL) {
    MPI_Win_unlock_all(window);
    MPI_Win_free(&window);
  }
}

// An MPI may limit how many pieces are attached, or how much.
bool jf_window_attach(char *start, size_t bytes) {
  if (window == MPI_WIN_NULL || bytes == 0) {
    return false;
  }
  MPI_Win_set_errhandler(window, MPI_ERRORS_RETURN);
  bool is_attached = MPI_Win_attach(window, start, (MPI_Aint)bytes) == MPI_SUCCESS;
  MPI_Win_set_errhandler(window, MPI_ERRORS_ARE_FATAL);
  return is_attached;
}

void jf_window_detach(char *start) {
  if (window != MPI_WIN_NULL) {
    MPI_Win_detach(window, start);
  }
}

static size_t count_ending_by(const Peer *peer, uintptr_t address) {
  size_t low = 0;
  for (size_t high = peer->attached_count; low < high;) {
    size_t middle = (low + high) / 2;
    if (peer->attached[middle].high <= address) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// The news replaces all that was known of any of these addresses.
void jf_window_note(int rank, char *start, size_t bytes, bool is_attached) {
  Peer *peer = &peers[rank];
  Span span = {(uintptr_t)start, (uintptr_t)start + jf_max_size(bytes, 1)};
  size_t first = count_ending_by(peer, span.low);
  size_t end = first;
  while (end < peer->attached_count && peer->attached[end].low < span.high) {
    end++;
  }
  size_t after = peer->attached_count - end;
  Span *spans = jf_mpi_allocate(first + 1 + after, sizeof *spans);
  if (peer->attached != NULL) {
    memcpy(spans, peer->attached, first * sizeof *spans);
    memcpy(spans + first + is_attached, peer->attached + end, after * sizeof *spans);
  }
  if (is_attached) {
    spans[first] = span;
  }
  free(peer->attached);
  peer->attached = spans;
  peer->attached_count = first + is_attached + after;
}

static Span joined(Span one, Span other) {
  return (Span){jf_min_size(one.low, other.low), jf_max_size(one.high, other.high)};
}

static Span span_of(Runs runs) {
  Span span = {UINTPTR_MAX, 0};
  for (size_t i = 0; i < runs.count; i++) {
    span = joined(span, (Span){(uintptr_t)runs.starts[i], (uintptr_t)runs.starts[i] + runs.bytes});
  }
  return span;
}

bool jf_window_holds(int rank, Runs runs) {
  const Peer *peer = &peers[rank];
  Span span = span_of(runs);
  size_t place = count_ending_by(peer, span.low);
  return place < peer->attached_count && peer->attached[place].low <= span.low &&
         span.high <= peer->attached[place].high;
}

void jf_window_fence(void) {
  while (written_count > 0) {
    int rank = written_ranks[--written_count];
    MPI_Win_flush(rank, window);
    peers[rank].unfinished = (Span){0};
  }
  if (has_one_copy) {
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
  } else {
    MPI_Win_sync(window);
  }
}

// The places of several runs, from the first. Equal steps need no list.
static MPI_Datatype layout_of(Runs runs) {
  MPI_Aint *distances = jf_mpi_allocate(runs.count, sizeof *distances);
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

// MPI does not order transfers, so one that may meet an unfinished put waits for it.
static void keep_order(int rank, bool is_put, Span span) {
  Span *unfinished = &peers[rank].unfinished;
  if (span.low < unfinished->high && unfinished->low < span.high) {
    jf_window_fence();
  }
  if (is_put && unfinished->high == 0) {
    written_ranks[written_count++] = rank;
    *unfinished = span;
  } else if (is_put) {
    *unfinished = joined(*unfinished, span);
  }
}

void jf_window_transfer(int rank, bool is_put, Runs runs, char *buffer) {
  keep_order(rank, is_put, span_of(runs));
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

int32_t jf_window_atomic(int rank, Atomic atomic) {
  const MPI_Op operators[] = {
      [JF_ATOMIC_OPERATION_READ] = MPI_NO_OP, [JF_ATOMIC_OPERATION_WRITE] = MPI_REPLACE,
      [JF_ATOMIC_OPERATION_ADD] = MPI_SUM,    [JF_ATOMIC_OPERATION_AND] = MPI_BAND,
      [JF_ATOMIC_OPERATION_OR] = MPI_BOR,     [JF_ATOMIC_OPERATION_XOR] = MPI_BXOR};
  int32_t old;
  if (atomic.operation == JF_ATOMIC_OPERATION_SWAP_IF_EQUAL) {
    MPI_Compare_and_swap(&atomic.operand, &atomic.expected, &old, MPI_INT32_T, rank,
                         (MPI_Aint)atomic.variable, window);
  } else {
    MPI_Fetch_and_op(&atomic.operand, &old, MPI_INT32_T, rank, (MPI_Aint)atomic.variable,
                     operators[atomic.operation], window);
  }
  MPI_Win_flush(rank, window);
  return old;
}

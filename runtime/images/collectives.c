// Collective operations, on a binomial tree. Compiled code combines the values, so no type is known
// here. Once a status is bad, the data that goes with it means nothing.
#include <stdlib.h>
#include <string.h>

#include "images/images.h"

// A node's children lie at the powers of two below this distance to its parent.
static int span_of(int node, int size) {
  int span = 1;
  while (span < size && (node & span) == 0) {
    span *= 2;
  }
  return span;
}

static JfImageStatus spread(const Team *team, int root, JfImageStatus status, void *data,
                            size_t bytes) {
  int node = (team->self + team->size - root) % team->size;
  int span = span_of(node, team->size);
  if (node != 0) {
    int parent = jf_process_at(team, (node - span + root) % team->size);
    status = jf_worse(status, jf_transport->receive(parent, data, bytes));
  }
  for (span /= 2; span > 0; span /= 2) {
    if (node + span < team->size) {
      int child = jf_process_at(team, (node + span + root) % team->size);
      jf_transport->send(child, status, data, bytes);
    }
  }
  return status;
}

static bool next_part(const Team *team, JfReduction *reduction, void *incoming, size_t bytes) {
  for (;;) {
    int distance = 1 << reduction->round++;
    if (distance >= span_of(team->self, team->size) || team->self + distance >= team->size) {
      return false;
    }
    JfImageStatus status =
        jf_transport->receive(jf_process_at(team, team->self + distance), incoming, bytes);
    if (status == JF_IMAGE_STATUS_OK) {
      return true;
    }
    reduction->status = jf_worse(reduction->status, status);
  }
}

static JfImageStatus finish(const Team *team, JfImageStatus status, void *data, size_t bytes) {
  if (team->self != 0) {
    int parent = jf_process_at(team, team->self - span_of(team->self, team->size));
    jf_transport->send(parent, status, data, bytes);
  }
  return spread(team, 0, status, data, bytes);
}

int32_t _jf_collective_next(JfReduction *reduction, void *incoming, ptrdiff_t bytes) {
  return next_part(jf_current_team, reduction, incoming, (size_t)bytes);
}

JfImageStatus _jf_collective_finish(JfReduction *reduction, void *data, ptrdiff_t bytes) {
  return finish(jf_current_team, reduction->status, data, (size_t)bytes);
}

// Each image that is left tells the others in its turn, since the tree has lost a node.
static void gather_among_survivors(const Team *team, char *rows, size_t bytes) {
  for (int teller = 0; teller < team->size; teller++) {
    char *row = rows + ((size_t)teller * bytes);
    if (teller != team->self) {
      (void)jf_transport->receive(jf_process_at(team, teller), row, bytes);
      continue;
    }
    for (int place = 0; place < team->size; place++) {
      if (place != teller) {
        jf_transport->send(jf_process_at(team, place), JF_IMAGE_STATUS_OK, row, bytes);
      }
    }
  }
}

void *jf_gather(const Team *team, const void *row, size_t bytes, JfImageStatus *status) {
  size_t total = (size_t)team->size * bytes;
  char *rows = memset(_jf_allocate(2 * (ptrdiff_t)total, NULL, 0), 0, total);
  memcpy(rows + ((size_t)team->self * bytes), row, bytes);
  *status = _jf_sync_team((void *)team);
  if (*status != JF_IMAGE_STATUS_OK) {
    gather_among_survivors(team, rows, bytes);
    return rows;
  }
  JfReduction reduction = {0};
  char *incoming = rows + total;
  while (next_part(team, &reduction, incoming, total)) {
    for (size_t i = 0; i < total; i++) {
      rows[i] = (char)(rows[i] | incoming[i]);
    }
  }
  *status = finish(team, reduction.status, rows, total);
  return rows;
}

JfImageStatus _jf_collective_broadcast(void *data, ptrdiff_t bytes, const JfType *type,
                                       ptrdiff_t source, const char *file, int32_t line) {
  const Team *team = jf_current_team;
  int process = _jf_image_select(source, NULL, 0, file, line);
  if (type == NULL) {
    return spread(team, (int)source - 1, JF_IMAGE_STATUS_OK, data, (size_t)bytes);
  }
  // The others fetch what the objects own, while the source waits.
  JfImageStatus status = _jf_sync_team(NULL);
  if (status != JF_IMAGE_STATUS_OK) {
    return status;
  }
  size_t count = type->bytes == 0 ? 0 : (size_t)(bytes / type->bytes);
  if (process != jf_own_process()) {
    jf_destroy_objects(data, count, type, false);
  }
  (void)spread(team, (int)source - 1, status, data, (size_t)bytes);
  if (process != jf_own_process()) {
    _jf_image_get_owned(process, data, (ptrdiff_t)count, type);
  }
  return _jf_sync_team(NULL);
}

// SYNC statements, locks, events and atomic variables.
#include <stdlib.h>

#include "images/images.h"

// A loop may wait here for another image's put, and asking for a status lets the transport serve
// it.
JfImageStatus _jf_sync_memory(void) {
  jf_transport->fence();
  (void)_jf_image_status(-1);
  return JF_IMAGE_STATUS_OK;
}

// Without a list of indices, it meets the whole team.
static JfImageStatus meet(const Team *team, const ptrdiff_t *indices, ptrdiff_t count) {
  JfImageStatus status = JF_IMAGE_STATUS_OK;
  for (ptrdiff_t i = 0; i < 2 * count; i++) {
    int place = (int)(indices == NULL ? i % count : indices[i % count] - 1);
    if (place == team->self) {
      continue;
    }
    if (i < count) {
      jf_transport->send(jf_process_at(team, place), JF_IMAGE_STATUS_OK, NULL, 0);
    } else {
      status = jf_worse(status, jf_transport->receive(jf_process_at(team, place), NULL, 0));
    }
  }
  return status;
}

// A dissemination barrier, which also tells every image if one has ended. That one has broken the
// chain, so the others then meet in pairs.
JfImageStatus _jf_sync_team(void *team) {
  const Team *all = jf_team_or_current(team);
  JfImageStatus status = JF_IMAGE_STATUS_OK;
  jf_transport->fence();
  for (int distance = 1; distance < all->size; distance *= 2) {
    int after = jf_process_at(all, (all->self + distance) % all->size);
    int before = jf_process_at(all, (all->self + all->size - distance) % all->size);
    jf_transport->send(after, status, NULL, 0);
    status = jf_worse(status, jf_transport->receive(before, NULL, 0));
  }
  if (status != JF_IMAGE_STATUS_OK) {
    status = jf_worse(status, meet(all, NULL, all->size));
  }
  jf_transport->fence();
  return status;
}

static bool is_image_set(const ptrdiff_t *indices, ptrdiff_t count) {
  bool *seen = _jf_allocate(jf_current_team->size, NULL, 0);
  __builtin_memset(seen, 0, (size_t)jf_current_team->size);
  ptrdiff_t i = 0;
  while (i < count && indices[i] >= 1 && indices[i] <= jf_current_team->size &&
         !seen[indices[i] - 1]) {
    seen[indices[i++] - 1] = true;
  }
  free(seen);
  return i >= count;
}

JfImageStatus _jf_sync_images(const ptrdiff_t *indices, ptrdiff_t count) {
  if (!is_image_set(indices, count)) {
    return JF_IMAGE_STATUS_BAD_IMAGE_SET;
  }
  jf_transport->fence();
  JfImageStatus status = count < 0 ? meet(jf_current_team, NULL, jf_current_team->size)
                                   : meet(jf_current_team, indices, count);
  jf_transport->fence();
  return status;
}

int32_t _jf_image_atomic(int32_t process, void *variable, JfAtomicOperation operation,
                         int32_t operand, int32_t expected) {
  jf_transport->fence();
  return jf_transport->atomic(jf_process_or_own(process), variable, operation, operand, expected);
}

static bool has_failed(int process) { return _jf_image_status(process) == JF_IMAGE_STATUS_FAILED; }

// A lock holds its owner's process plus one, or 0. This gives what it held.
static int32_t pass_lock(int32_t process, void *lock, int32_t from, int32_t to) {
  return _jf_image_atomic(process, lock, JF_ATOMIC_OPERATION_SWAP_IF_EQUAL, to, from);
}

JfImageStatus _jf_lock_acquire(int32_t process, void *lock, int32_t *acquired) {
  int32_t self = jf_own_process() + 1;
  for (;;) {
    int32_t owner = pass_lock(process, lock, 0, self);
    bool is_inherited =
        owner != 0 && has_failed(owner - 1) && pass_lock(process, lock, owner, self) == owner;
    if (acquired != NULL) {
      *acquired = owner == 0 || is_inherited;
    }
    if (is_inherited) {
      return JF_IMAGE_STATUS_UNLOCKED_FAILED;
    }
    if (owner == self) {
      return JF_IMAGE_STATUS_LOCKED;
    }
    if (owner == 0 || acquired != NULL) {
      jf_transport->fence();
      return JF_IMAGE_STATUS_OK;
    }
    if (_jf_image_status(owner - 1) == JF_IMAGE_STATUS_STOPPED &&
        pass_lock(process, lock, owner, owner) == owner) {
      return JF_IMAGE_STATUS_STOPPED;
    }
  }
}

JfImageStatus _jf_lock_release(int32_t process, void *lock) {
  int32_t self = jf_own_process() + 1;
  int32_t owner = pass_lock(process, lock, self, 0);
  if (owner == self) {
    return JF_IMAGE_STATUS_OK;
  }
  return owner == 0 ? JF_IMAGE_STATUS_UNLOCKED : JF_IMAGE_STATUS_LOCKED_BY_OTHER;
}

JfImageStatus _jf_event_post(int32_t process, void *event) {
  JfImageStatus status = _jf_image_status(process);
  (void)_jf_image_atomic(process, event, JF_ATOMIC_OPERATION_ADD, 1, 0);
  return status;
}

static bool is_alone(void) {
  for (int process = 0; process < jf_initial_team.size; process++) {
    if (process != jf_own_process() && _jf_image_status(process) == JF_IMAGE_STATUS_OK) {
      return false;
    }
  }
  return true;
}

JfImageStatus _jf_event_wait(void *event, ptrdiff_t count) {
  int32_t needed = count < 1 ? 1 : (int32_t)count;
  bool is_hopeless = false;
  while (_jf_image_atomic(-1, event, JF_ATOMIC_OPERATION_READ, 0, 0) < needed) {
    if (is_hopeless) {
      return JF_IMAGE_STATUS_STOPPED;
    }
    is_hopeless = is_alone();
  }
  (void)_jf_image_atomic(-1, event, JF_ATOMIC_OPERATION_ADD, -needed, 0);
  return JF_IMAGE_STATUS_OK;
}

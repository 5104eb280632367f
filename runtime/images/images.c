// How images start and end, and what they know of each other.
#include "images/images.h"

#include <stdlib.h>
#include <unistd.h>

#include "io/unit.h"
#include "program/program.h"
#include "program/text.h"

#pragma weak jf_mpi_transport

const Transport *jf_transport = &jf_single_transport;
Team jf_initial_team = {.number = -1, .size = 1};
Team *jf_current_team = &jf_initial_team;

uint64_t jf_run_number;

static bool is_joined;

static void end_with_process(int exit_status, void *unused) {
  (void)unused;
  if (exit_status == EXIT_SUCCESS) {
    jf_finish_images(JF_IMAGE_STATUS_STOPPED);
  } else {
    jf_abort_images(exit_status);
  }
}

void jf_start_images(void) {
  if (&jf_mpi_transport == NULL) {
    return;
  }
  jf_find_static_storage();  // before the transport loads libraries, which may differ by machine
  jf_transport = &jf_mpi_transport;
  jf_transport->start(&jf_initial_team.self, &jf_initial_team.size);
  is_joined = true;
  (void)on_exit(end_with_process, NULL);
  jf_share_static_storage();
  if (getentropy(&jf_run_number, sizeof jf_run_number) != 0) {
    jf_run_number = (uint64_t)_jf_clock_nanoseconds();
  }
  (void)_jf_collective_broadcast(&jf_run_number, sizeof jf_run_number, NULL, 1, NULL, 0);
}

// Units are flushed first, since the launcher may kill this process when another ends.
static bool leave(void) {
  bool was_joined = is_joined;
  is_joined = false;
  if (was_joined) {
    jf_flush_all_units();
  }
  return was_joined;
}

void jf_finish_images(JfImageStatus reason) {
  if (leave()) {
    jf_transport->finish(reason);
  }
}

void jf_abort_images(int exit_status) {
  if (leave()) {
    jf_transport->abort(exit_status);
  }
}

void _jf_image_fail(void) {
  jf_finish_images(JF_IMAGE_STATUS_FAILED);
  exit(EXIT_SUCCESS);
}

JfImageStatus _jf_image_status(int32_t process) {
  return jf_transport->status(jf_process_or_own(process));
}

ptrdiff_t _jf_image_list(void *team, JfImageStatus status, ptrdiff_t *indices) {
  const Team *listed = jf_team_or_current(team);
  ptrdiff_t count = 0;
  for (int place = 0; place < listed->size; place++) {
    if (jf_transport->status(jf_process_at(listed, place)) == status) {
      indices[count++] = place + 1;
    }
  }
  return count;
}

static const char *describe(JfImageStatus status) {
  switch (status) {
    case JF_IMAGE_STATUS_FAILED:
      return "An image that the statement needs has failed";
    case JF_IMAGE_STATUS_STOPPED:
      return "An image that the statement needs has stopped";
    case JF_IMAGE_STATUS_LOCKED:
      return "This image holds the lock already";
    case JF_IMAGE_STATUS_LOCKED_BY_OTHER:
      return "Another image holds the lock";
    case JF_IMAGE_STATUS_UNLOCKED:
      return "The lock is not held";
    case JF_IMAGE_STATUS_UNLOCKED_FAILED:
      return "The image that held the lock has failed";
    default:
      return "Invalid image number in SYNC IMAGES: it is out of range or repeated";
  }
}

ptrdiff_t _jf_image_message(JfImageStatus status, void *variable, ptrdiff_t length) {
  if (length > 0) {
    jf_assign_text(variable, (size_t)length, describe(status));
  }
  return (ptrdiff_t)strlen(describe(status));
}

void _jf_image_failure(JfImageStatus status, const char *file, int32_t line) {
  _jf_fail(describe(status), file, line);
}

// The images of the running program, and their teams.
#ifndef JFLANG_IMAGES_IMAGES_H
#define JFLANG_IMAGES_IMAGES_H

#include "images/transport.h"

// Where FORM TEAM has put one image of the parent team.
typedef struct {
  ptrdiff_t number;
  ptrdiff_t index;
} Placement;

typedef struct Team {
  struct Team *parent;
  struct Team *newest_child;
  struct Team *older_sibling;
  ptrdiff_t number;
  int size;
  int self;               // this image's index, less one
  int *processes;         // by index, less one; NULL in the initial team
  Placement *placements;  // one for each image of the parent
} Team;

extern const Transport *jf_transport;
extern Team jf_initial_team;
extern Team *jf_current_team;

// The same on all images of a program that has several, and different in each run.
extern uint64_t jf_run_number;

static inline int jf_own_process(void) { return jf_initial_team.self; }

static inline int jf_process_or_own(int process) {
  return process < 0 ? jf_own_process() : process;
}

static inline int jf_process_at(const Team *team, int place) {
  return team->processes == NULL ? place : team->processes[place];
}

static inline const Team *jf_team_or_current(const void *team) {
  return team == NULL ? jf_current_team : team;
}

// The standard reports a stopped image before a failed one.
static inline JfImageStatus jf_worse(JfImageStatus one, JfImageStatus other) {
  return one > other ? one : other;
}

// Joins the other images, if the program is linked for several.
void jf_start_images(void);

// Normal termination: waits until all images have ended.
void jf_finish_images(JfImageStatus reason);

// Error termination: ends all images, and returns only if this is the only one.
void jf_abort_images(int exit_status);

// Gives every image of a team the rows of all; a row that cannot be had is zero. The caller frees
// it.
void *jf_gather(const Team *team, const void *row, size_t bytes, JfImageStatus *status);

// Lists the program's static storage, which holds the coarrays that are not allocatable.
void jf_find_static_storage(void);

// Learns where the other images have it.
void jf_share_static_storage(void);

// Deallocates the coarrays that a team has left allocated.
void jf_deallocate_coarrays_of(const Team *team);

// Frees what adjacent objects own.
void jf_destroy_objects(void *objects, size_t count, const JfType *type, bool finalize);

#endif

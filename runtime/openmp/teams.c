// TEAMS and TARGET on the host, and what the threads of a team exchange.
#include "openmp/teams.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

// Each team is a thread, and programs for GPUs ask for thousands.
enum { MANY_TEAMS = 64 };

static void start_team(const int32_t *thread, const int32_t *number, RegionCode code, void *data) {
  (void)thread;
  (void)number;
  code(data);
}

static int32_t least_of(int32_t one, int32_t other) { return one < other ? one : other; }

// libomp warns if a league would have more threads than there are processors, so the limit is cut
// here. A league of one team with no limit is the thread that meets it.
void _jf_omp_teams(void *code, void *data, int32_t is_league, int32_t least, int32_t most,
                   int32_t thread_limit, int32_t is_wide) {
  int32_t processors = omp_get_num_procs();
  int32_t bearable = processors > MANY_TEAMS ? processors : MANY_TEAMS;
  int32_t teams =
      most > 0 ? least_of(most, least > bearable ? least : bearable) : omp_get_max_teams();
  if (teams <= 0 || !is_league) {
    teams = is_wide && is_league ? least_of(omp_get_max_threads(), processors) : 1;
  }
  int32_t limit = thread_limit > 0 ? thread_limit : omp_get_teams_thread_limit();
  if ((teams == 1 && limit <= 0) || omp_get_level() > 0) {
    ((RegionCode)code)(data);
    return;
  }
  int32_t share = teams < processors ? processors / teams : 1;
  __kmpc_push_num_teams_51(JF_OMP_HERE, teams, teams, limit > 0 ? least_of(limit, share) : share);
  __kmpc_fork_teams(&jf_omp_place, 2, (void (*)(void))start_team, code, data);
}

int32_t _jf_omp_team(void) { return omp_get_team_num(); }

int32_t _jf_omp_team_count(void) { return omp_get_num_teams(); }

typedef struct {
  void *code, *data;
  int32_t thread_limit;
} Target;

static void run_target(const Target *target) {
  if (target->thread_limit > 0) {
    _jf_omp_teams(target->code, target->data, 0, 1, 1, target->thread_limit, 0);
  } else {
    ((RegionCode)target->code)(target->data);
  }
}

// The other threads of the team are busy, so this one starts none unless the region asks for them.
static void *run_apart(void *target) {
  omp_set_num_threads(1);
  run_target(target);
  return NULL;
}

// A TARGET region starts outside any team. To libomp, only a new thread is that.
void _jf_omp_target(void *code, void *data, int32_t thread_limit) {
  Target target = {code, data, thread_limit};
  if (omp_get_level() == 0) {
    run_target(&target);
    return;
  }
  pthread_t thread;
  if (pthread_create(&thread, NULL, run_apart, &target) != 0) {
    _jf_fail("No thread can be started for a TARGET region", NULL, 0);
  }
  pthread_join(thread, NULL);
}

int32_t _jf_omp_threads(void) {
  (void)jf_omp_self();  // The first call starts libomp.
  return __kmpc_bound_num_threads(&jf_omp_place);
}

void _jf_omp_gather(void *value, ptrdiff_t bytes, void *all) {
  int32_t thread = _jf_omp_thread();
  char *first = _jf_omp_broadcast(all, thread == 0);
  memcpy(first + thread * bytes, value, (size_t)bytes);
  _jf_omp_barrier();
  if (thread != 0) {
    memcpy(all, first, (size_t)(_jf_omp_threads() * bytes));
  }
  _jf_omp_barrier();
}

void _jf_omp_error(int32_t is_fatal, void *message, ptrdiff_t length, const char *file,
                   int32_t line) {
  if (is_fatal) {
    size_t room = (size_t)length + sizeof "!$OMP ERROR: ";
    char *text = _jf_allocate((ptrdiff_t)room, file, line);
    (void)snprintf(text, room, "!$OMP ERROR: %.*s", (int)length, (const char *)message);
    _jf_fail(text, file, line);
  }
  (void)fprintf(stderr, "%s:%d: !$OMP ERROR warns: %.*s\n", file, line, (int)length,
                (const char *)message);
}

// What libomp has for leagues of teams.
#ifndef JFLANG_OPENMP_TEAMS_H
#define JFLANG_OPENMP_TEAMS_H

#include "openmp/libomp.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#pragma GCC visibility push(default)
int omp_get_num_procs(void);
int omp_get_max_threads(void);
int omp_get_max_teams(void);
int omp_get_teams_thread_limit(void);
int omp_get_team_num(void);
int omp_get_num_teams(void);
void omp_set_num_threads(int count);
void __kmpc_push_num_teams_51(const KmpPlace *, int32_t, int32_t least, int32_t most,
                              int32_t thread_limit);
void __kmpc_fork_teams(const KmpPlace *, int32_t count, void (*start)(void), ...);
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier)

#endif

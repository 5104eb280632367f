// Teams, and the indices that they give to images.
#include <stdlib.h>
#include <string.h>

#include "images/images.h"
#include "program/program.h"

static const Team *team_named(const void *team, ptrdiff_t number) {
  return number == jf_initial_team.number ? &jf_initial_team : jf_team_or_current(team);
}

static bool is_sibling(const Team *team, ptrdiff_t number) {
  return number != 0 && number != team->number;
}

static int parent_size(const Team *team) { return team->parent == NULL ? 0 : team->parent->size; }

ptrdiff_t _jf_image_count(void *team, ptrdiff_t number) {
  const Team *named = team_named(team, number);
  if (!is_sibling(named, number)) {
    return named->size;
  }
  ptrdiff_t count = 0;
  for (int place = 0; place < parent_size(named); place++) {
    count += named->placements[place].number == number;
  }
  if (count == 0) {
    jf_fail(NULL, 0, "No sibling of the current team has the number %td", number);
  }
  return count;
}

ptrdiff_t _jf_image_this(void *team) { return jf_team_or_current(team)->self + 1; }

int32_t _jf_image_select(ptrdiff_t index, void *team, ptrdiff_t number, const char *file,
                         int32_t line) {
  const Team *named = team_named(team, number);
  if (is_sibling(named, number)) {
    for (int place = 0; place < parent_size(named); place++) {
      if (named->placements[place].number == number && named->placements[place].index == index) {
        return jf_process_at(named->parent, place);
      }
    }
  } else if (index >= 1 && index <= named->size) {
    return jf_process_at(named, (int)index - 1);
  }
  jf_fail(file, line, "There is no image %td: the team has %td", index,
          _jf_image_count(team, number));
}

void *_jf_team_get(JfTeamLevel level, const char *file, int32_t line) {
  if (level == JF_TEAM_LEVEL_CURRENT) {
    return jf_current_team;
  }
  if (level == JF_TEAM_LEVEL_INITIAL) {
    return &jf_initial_team;
  }
  if (level != JF_TEAM_LEVEL_PARENT || jf_current_team->parent == NULL) {
    jf_fail(file, line, "GET_TEAM: there is no team at this level");
  }
  return jf_current_team->parent;
}

ptrdiff_t _jf_team_number(void *team) { return jf_team_or_current(team)->number; }

static int by_number_then_place(const void *one, const void *other) {
  const Placement *left = *(Placement *const *)one;
  const Placement *right = *(Placement *const *)other;
  if (left->number != right->number) {
    return left->number < right->number ? -1 : 1;
  }
  return (left > right) - (left < right);
}

// Images that have asked for no index keep the order of the parent team.
static void choose_indices(Placement *placements, int count) {
  Placement **sorted = (Placement **)_jf_allocate(count * (ptrdiff_t)sizeof *sorted, NULL, 0);
  for (int place = 0; place < count; place++) {
    sorted[place] = &placements[place];
  }
  qsort((void *)sorted, (size_t)count, sizeof *sorted, by_number_then_place);
  for (int i = 0, first = 0; i < count; i++) {
    first = sorted[i]->number == sorted[first]->number ? first : i;
    if (sorted[i]->index == 0) {
      sorted[i]->index = i - first + 1;
    }
  }
  free((void *)sorted);
}

static Team *new_team(Team *parent, Placement *placements, const char *file, int32_t line) {
  Placement own = placements[parent->self];
  Team *team = _jf_allocate(sizeof *team, file, line);
  *team = (Team){.parent = parent,
                 .older_sibling = parent->newest_child,
                 .number = own.number,
                 .self = (int)own.index - 1,
                 .processes = _jf_allocate(parent->size * (ptrdiff_t)sizeof(int), file, line),
                 .placements = placements};
  parent->newest_child = team;
  for (int place = 0; place < parent->size; place++) {
    team->size += placements[place].number == own.number;
    team->processes[place] = -1;
  }
  for (int place = 0; place < parent->size; place++) {
    ptrdiff_t index = placements[place].index;
    if (placements[place].number != own.number) {
      continue;
    }
    if (index < 1 || index > team->size || team->processes[index - 1] >= 0) {
      jf_fail(file, line, "NEW_INDEX=%td is repeated, or outside a team of %d", index, team->size);
    }
    team->processes[index - 1] = jf_process_at(parent, place);
  }
  return team;
}

// A team lasts for the whole run, so one that is formed again is shared.
static Team *team_for(Placement *placements, const char *file, int32_t line) {
  Team *parent = jf_current_team;
  for (Team *child = parent->newest_child; child != NULL; child = child->older_sibling) {
    if (memcmp(child->placements, placements, (size_t)parent->size * sizeof *placements) == 0) {
      free(placements);
      return child;
    }
  }
  return new_team(parent, placements, file, line);
}

JfImageStatus _jf_team_form(ptrdiff_t number, ptrdiff_t index, void *variable, const char *file,
                            int32_t line) {
  if (number <= 0) {
    jf_fail(file, line, "FORM TEAM: the team number is %td, but must be positive", number);
  }
  JfImageStatus status;
  Placement *placements =
      jf_gather(jf_current_team, &(Placement){number, index}, sizeof(Placement), &status);
  choose_indices(placements, jf_current_team->size);
  *(Team **)variable = team_for(placements, file, line);
  return status;
}

JfImageStatus _jf_team_change(void *team, const char *file, int32_t line) {
  if (team == NULL || ((Team *)team)->parent != jf_current_team) {
    jf_fail(file, line, "CHANGE TEAM: the team was not formed by the current team");
  }
  jf_current_team = team;
  return _jf_sync_team(team);
}

JfImageStatus _jf_team_end(void) {
  JfImageStatus status = _jf_sync_team(jf_current_team);
  jf_deallocate_coarrays_of(jf_current_team);
  jf_current_team = jf_current_team->parent;
  return status;
}

package org.jflang.flang1.sema.flow;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** Where in a program unit each variable may be given a value. */
final class AssignmentPlaces {
  /** The places are those in the first body; {@code others} holds what a second one assigns too. */
  private record Places(FlatBody body, IntArrayList ascending) {}

  private final SymMap<Places> places = new SymMap<>();
  private final SymSet others = new SymSet();

  void addAll(FlatBody body) {
    for (int place = 0; place < body.size(); place++) {
      for (VariableAccesses.Access access : body.accesses(place)) {
        if (access.mode().assigns()) {
          add(access.variable(), body, place);
        }
      }
    }
  }

  private void add(@SymId int variable, FlatBody body, int place) {
    if (!places.containsKey(variable)) {
      places.put(variable, new Places(body, new IntArrayList(2)));
    }
    if (places.get(variable).body().procedure == body.procedure) {
      places.get(variable).ascending().add(place);
    } else {
      others.add(variable);
    }
  }

  boolean isNeverAssigned(@SymId int variable) {
    return !places.containsKey(variable);
  }

  boolean isAssignedOnlyIn(@SymId int variable, FlatBody body) {
    return places.containsKey(variable)
        && places.get(variable).body().procedure == body.procedure
        && !others.contains(variable);
  }

  /** Whether a statement from one place up to another, which is left out, may assign it. */
  boolean isAssignedBetween(@SymId int variable, int from, int to) {
    if (!places.containsKey(variable)) {
      return false;
    }
    IntArrayList ascending = places.get(variable).ascending();
    int found = IntArrays.binarySearch(ascending.elements(), 0, ascending.size(), from);
    int next = found >= 0 ? found : -found - 1;
    return next < ascending.size() && ascending.getInt(next) < to;
  }
}

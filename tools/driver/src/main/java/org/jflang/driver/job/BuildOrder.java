package org.jflang.driver.job;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jflang.driver.host.CommandError;
import org.jflang.flang1.ModuleNeeds;

/**
 * Sorts a command's files so that each follows those whose modules it uses. Files that are in such
 * an order already keep it.
 */
final class BuildOrder {
  private record Need(String module, int definer) {}

  private record Visit(int file, Iterator<Need> needs) {}

  private final List<String> names;
  private final List<List<Need>> needs = new ArrayList<>();
  private boolean redefines;

  BuildOrder(List<String> names, List<ModuleNeeds> modules) {
    this.names = names;
    // Of several files that define a module, a user gets the last before it, or else the first.
    Map<String, Integer> definers = new HashMap<>();
    for (int file = 0; file < modules.size(); file++) {
      for (String module : modules.get(file).defined()) {
        redefines |= definers.putIfAbsent(module, file) != null;
      }
    }
    for (int file = 0; file < modules.size(); file++) {
      needs.add(
          modules.get(file).used().stream()
              .filter(definers::containsKey)
              .map(module -> new Need(module, definers.get(module)))
              .toList());
      for (String module : modules.get(file).defined()) {
        definers.put(module, file);
      }
    }
  }

  /** Whether two files write the same module file. */
  boolean redefinesModule() {
    return redefines;
  }

  /** The files whose modules this one uses. */
  int[] prerequisites(int file) {
    return needs.get(file).stream().mapToInt(Need::definer).distinct().toArray();
  }

  /** The files' numbers, in order. Throws if there is no order. */
  List<Integer> sorted() {
    List<Integer> sorted = new ArrayList<>();
    BitSet entered = new BitSet();
    BitSet placed = new BitSet();
    Need[] followed = new Need[names.size()];
    Deque<Visit> path = new ArrayDeque<>();
    for (int first = 0; first < names.size(); first = entered.nextClearBit(first)) {
      entered.set(first);
      path.push(new Visit(first, needs.get(first).iterator()));
      while (!path.isEmpty()) {
        Visit visit = path.peek();
        if (!visit.needs().hasNext()) {
          placed.set(visit.file());
          sorted.add(path.pop().file());
          continue;
        }
        followed[visit.file()] = visit.needs().next();
        int definer = followed[visit.file()].definer();
        if (!entered.get(definer)) {
          entered.set(definer);
          path.push(new Visit(definer, needs.get(definer).iterator()));
        } else if (!placed.get(definer)) {
          throw new CommandError(describeCycle(definer, followed));
        }
      }
    }
    return sorted;
  }

  private String describeCycle(int first, Need[] followed) {
    StringJoiner cycle =
        new StringJoiner(
            ", which ", "these files need each other's modules: '" + names.get(first) + "' ", "");
    int file = first;
    do {
      Need need = followed[file];
      file = need.definer();
      cycle.add("uses '" + need.module() + "' of '" + names.get(file) + "'");
    } while (file != first);
    return cycle.toString();
  }
}

package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.OptimizationRequests;

/** What flags and switches have said so far of single optimisations. */
final class OptimizationSettings {
  static final String ALL = "all";

  private final Set<Optimization> enabled = EnumSet.noneOf(Optimization.class);
  private final Set<Optimization> disabled = EnumSet.noneOf(Optimization.class);
  private final Set<Optimization> reportedIfApplied = EnumSet.noneOf(Optimization.class);
  private final Set<Optimization> reportedIfMissed = EnumSet.noneOf(Optimization.class);
  private OptionalInt limit = OptionalInt.empty();

  /** Turns on or off those that a list names. The last word on each holds. */
  void turn(Use names, boolean on) {
    List<String> choices = new ArrayList<>(Optimization.flagNames());
    choices.add(ALL);
    List<String> given = names.itemsOf(choices);
    for (Optimization optimization : Optimization.values()) {
      if (given.contains(ALL) || given.contains(optimization.flagName())) {
        (on ? enabled : disabled).add(optimization);
        (on ? disabled : enabled).remove(optimization);
      }
    }
  }

  void limit(Use number) {
    limit = OptionalInt.of(number.number(0, Integer.MAX_VALUE));
  }

  /** Asks for remarks on the optimisations among some names. */
  void report(List<String> names, boolean missed) {
    for (Optimization optimization : Optimization.values()) {
      if (names.contains(optimization.flagName())
          || (names.contains(ALL) && !optimization.has(Optimization.Trait.ROUTINE))) {
        (missed ? reportedIfMissed : reportedIfApplied).add(optimization);
      }
    }
  }

  OptimizationRequests requests() {
    return new OptimizationRequests(enabled, disabled, limit, reportedIfApplied, reportedIfMissed);
  }
}

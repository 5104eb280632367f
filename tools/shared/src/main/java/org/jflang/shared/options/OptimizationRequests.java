package org.jflang.shared.options;

import java.util.OptionalInt;
import java.util.Set;

/**
 * What the command line says of single optimisations. The sets have no defined order.
 *
 * @param enabled those that are on at any level
 * @param disabled those that are off at any level; none of them is enabled
 * @param limit the most applications in one file
 * @param reportedIfApplied those of {@code -Minfo}
 * @param reportedIfMissed those of {@code -Mneginfo}
 */
public record OptimizationRequests(
    Set<Optimization> enabled,
    Set<Optimization> disabled,
    OptionalInt limit,
    Set<Optimization> reportedIfApplied,
    Set<Optimization> reportedIfMissed) {
  public static final OptimizationRequests NONE =
      new OptimizationRequests(Set.of(), Set.of(), OptionalInt.empty(), Set.of(), Set.of());

  public OptimizationRequests {
    enabled = Set.copyOf(enabled);
    disabled = Set.copyOf(disabled);
    reportedIfApplied = Set.copyOf(reportedIfApplied);
    reportedIfMissed = Set.copyOf(reportedIfMissed);
  }
}

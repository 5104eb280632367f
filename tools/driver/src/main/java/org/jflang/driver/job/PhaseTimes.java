package org.jflang.driver.job;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jflang.shared.options.Optimization;

/** The elapsed time of each phase of one file's compilation, for {@code -ftime-report}. */
final class PhaseTimes {
  private static final double NANOS_PER_MILLI = 1e6;

  private final Map<String, Long> nanos = new LinkedHashMap<>();
  private final Map<Optimization, Integer> applications = new EnumMap<>(Optimization.class);
  private final long start = System.nanoTime();
  private long latest = start;

  /** Charges a phase with the time since the last call. */
  void charge(String phase) {
    long now = System.nanoTime();
    nanos.merge(phase, now - latest, Long::sum);
    latest = now;
  }

  void count(Optimization optimization) {
    applications.merge(optimization, 1, Integer::sum);
  }

  String report(String file) {
    StringBuilder text = new StringBuilder("Time for " + file + ":\n");
    nanos.forEach((phase, time) -> text.append(line(phase, time)));
    text.append(line("total", latest - start));
    if (!applications.isEmpty()) {
      text.append("Optimisations applied, and the phase that has their time:\n");
    }
    applications.forEach(
        (row, count) ->
            text.append(
                String.format(
                    Locale.ROOT, "  %-24s %5d  %s\n", row.flagName(), count, row.phase())));
    return text.toString();
  }

  private String line(String phase, long time) {
    double percent = 100.0 * time / Math.max(1, latest - start);
    return String.format(
        Locale.ROOT, "  %-24s %9.1f ms %4.0f%%\n", phase, time / NANOS_PER_MILLI, percent);
  }
}

package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.OptimizationRequests;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFiles;

/** The gate through which every optimisation of one file goes: it counts, limits and reports. */
public final class Optimizations {
  /** A message of the catalogue, such as {@code MissedReasons::missedForOverlap}. */
  public interface Reason {
    void report(MissedReasons reasons, @Position int position, String name);
  }

  /** One that also names a procedure. */
  public interface CalleeReason {
    void report(MissedReasons reasons, @Position int position, String name, String callee);
  }

  /** One application, for the reports. */
  public record Application(Optimization optimization, @Position int position) {}

  private record Remark(Optimization optimization, boolean isMissed, String file, int line) {}

  private final Options options;
  private final OptimizationRequests requests;
  private final SourceFiles files;
  private final OptimizationMessages messages;
  private final MissedReasons reasons;
  private final Set<Remark> remarks = new HashSet<>();
  private final Map<Optimization, Integer> counts = new EnumMap<>(Optimization.class);
  private final int limit;
  private final boolean usesLoopForm;
  private final List<Application> applications = new ArrayList<>();

  Optimizations(Options options, SourceFiles files, Diagnostics diagnostics) {
    this.options = options;
    this.files = files;
    usesLoopForm = isAnyLoopPassOn(options);
    requests = options.optimizationRequests();
    limit = requests.limit().orElse(Integer.MAX_VALUE);
    messages = new OptimizationMessages(diagnostics);
    reasons = new MissedReasons(diagnostics);
  }

  /** Whether any loop pass is on. If none is, the loop form is never made. */
  public boolean usesLoopForm() {
    return usesLoopForm;
  }

  /** Whether it is worth looking for places to apply it. The answer never changes in a file. */
  public boolean isOn(Optimization optimization) {
    return options.has(optimization);
  }

  /**
   * Says whether to go ahead with a transformation that is known to be legal and wanted, and counts
   * it if so. Any one application may be refused, and the code must then be right without it.
   */
  public boolean tryApply(Optimization optimization, @Position int position) {
    if (!isOn(optimization) || applications.size() == limit) {
      return false;
    }
    counts.merge(optimization, 1, Integer::sum);
    applications.add(new Application(optimization, position));
    if (requests.reportedIfApplied().contains(optimization)
        && isFirstOnLine(optimization, false, position)) {
      messages.optimizationApplied(position, optimization.flagName(), optimization.description());
    }
    if (applications.size() == limit) {
      messages.lastApplication(position, limit, optimization.flagName());
    }
    return true;
  }

  /** Tells {@code -Mneginfo} why an optimisation that is on does not apply. */
  public void missed(Optimization optimization, @Position int position, Reason reason) {
    if (reportsMisses(optimization) && isFirstOnLine(optimization, true, position)) {
      reason.report(reasons, position, optimization.flagName());
    }
  }

  public void missed(
      Optimization optimization, @Position int position, CalleeReason reason, String callee) {
    missed(optimization, position, (all, at, name) -> reason.report(all, at, name, callee));
  }

  /** Whether it is worth looking for the reasons of misses. */
  public boolean reportsMisses(Optimization optimization) {
    return isOn(optimization) && requests.reportedIfMissed().contains(optimization);
  }

  /** How often one has been applied in this file. */
  public int count(Optimization optimization) {
    return counts.getOrDefault(optimization, 0);
  }

  /** All so far, in the order in which the limit counts them. */
  public List<Application> applications() {
    return Collections.unmodifiableList(applications);
  }

  /** Gives the number of applications if there is a limit and none was its last. */
  public void finish() {
    if (requests.limit().isPresent() && (applications.size() < limit || limit == 0)) {
      messages.applicationCount(NONE, applications.size(), limit);
    }
  }

  private boolean isFirstOnLine(
      Optimization optimization, boolean isMissed, @Position int position) {
    if (position == NONE) {
      return false;
    }
    Location place = files.locate(position);
    return remarks.add(new Remark(optimization, isMissed, place.file(), place.line()));
  }

  public static boolean isAnyLoopPassOn(Options options) {
    for (Optimization row : Optimization.values()) {
      if (row.place() == Optimization.Place.LOOP_PASS && options.has(row)) {
        return true;
      }
    }
    return false;
  }
}

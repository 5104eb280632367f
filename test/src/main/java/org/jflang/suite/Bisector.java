package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.suite.convention.Overrides;
import org.jflang.suite.result.Bisection;
import org.jflang.suite.result.FailureStage;
import org.jflang.suite.result.TestResult;

/** Finds the application of an optimisation from which on a test fails, by {@code -fopt-limit}. */
final class Bisector {
  private static final Pattern COUNT = Pattern.compile("(\\d{1,9}) applications of optimisations");

  /** A test's own checks of messages and IR may well depend on an optimisation. */
  private static final Set<FailureStage> STAGES =
      Set.of(
          FailureStage.CRASH,
          FailureStage.COMPILE,
          FailureStage.LINK,
          FailureStage.RUN,
          FailureStage.OUTPUT);

  /** One try of the test, with all that its compilers printed. */
  record Attempt(TestResult result, String buildLog) {
    boolean failed() {
      return result.failed() && STAGES.contains(result.failure().stage());
    }
  }

  interface Trial {
    Attempt under(Overrides overrides) throws IOException, InterruptedException;
  }

  private record Application(String file, Integer line, String optimization) {
    String describe() {
      return optimization + " at " + file + (line == null ? "" : ":" + line);
    }
  }

  private final Trial trial;
  private final List<Path> sources;

  /** The sources are the test's Fortran files in their order, or none if they are not known. */
  Bisector(Trial trial, List<Path> sources) {
    this.trial = trial;
    this.sources = sources;
  }

  Bisection search() throws IOException, InterruptedException {
    if (trial.under(Overrides.of("-O0")).failed()) {
      return Bisection.inconclusive("it fails at -O0 too");
    }
    Attempt none = trial.under(limitedTo(0));
    if (none.failed()) {
      return Bisection.inconclusive(
          COUNT.matcher(none.buildLog()).find()
              ? "it fails under -fopt-limit=0 too, so LLVM's optimiser brings it out"
              : "it fails under -fopt-limit=0, which the compiler may not know");
    }
    if (!trial.under(limitedTo(Integer.MAX_VALUE)).failed()) {
      return Bisection.inconclusive("the failure does not repeat");
    }
    // A compiler that crashes gives no count, so the range is found by doubling.
    long good = 0;
    long bad = 1;
    while (bad < Integer.MAX_VALUE && !trial.under(limitedTo(bad)).failed()) {
      good = bad;
      bad = Math.min(4 * bad, Integer.MAX_VALUE);
    }
    while (bad - good > 1) {
      long middle = (good + bad) / 2;
      if (trial.under(limitedTo(middle)).failed()) {
        bad = middle;
      } else {
        good = middle;
      }
    }
    return explain((int) bad);
  }

  private Bisection explain(int limit) throws IOException, InterruptedException {
    List<Application> suspects = applications(trial.under(limitedTo(limit)), limit);
    if (suspects.size() > 1) {
      suspects = inOneFile(limit).map(List::of).orElse(suspects);
    }
    String since = "it fails from -fopt-limit=" + limit + " on";
    if (suspects.size() == 1) {
      Application found = suspects.get(0);
      return new Bisection(
          since + ": " + found.describe(), limit, found.file(), found.line(), found.optimization());
    }
    String places =
        suspects.stream().map(Application::describe).collect(Collectors.joining(", or "));
    return new Bisection(places.isEmpty() ? since : since + ": " + places, limit, null, null, null);
  }

  /** The limit holds for each file alike, so it is raised to its bad value one file at a time. */
  private Optional<Application> inOneFile(int limit) throws IOException, InterruptedException {
    Map<Path, List<String>> limits = new HashMap<>();
    sources.forEach(source -> limits.put(source, limitedTo(limit - 1L).flags()));
    for (Path source : sources) {
      limits.put(source, limitedTo(limit).flags());
      Attempt attempt = trial.under(new Overrides(List.of(), Map.copyOf(limits)));
      if (attempt.failed()) {
        return applications(attempt, limit).stream().reduce((earlier, later) -> later);
      }
    }
    return Optional.empty();
  }

  private static Overrides limitedTo(long limit) {
    return Overrides.of("-fdiagnostics-format=gnu", "-fopt-limit=" + limit);
  }

  private static List<Application> applications(Attempt attempt, int limit) {
    return Pattern.compile(
            "(?m)^(.*?)(?::(\\d{1,9}))?(?::\\d+)?: remark: "
                + "application "
                + limit
                + ", the last that -fopt-limit allows, is of "
                + "([\\w-]+)")
        .matcher(attempt.buildLog())
        .results()
        .map(
            remark ->
                new Application(
                    remark.group(1),
                    remark.group(2) == null ? null : Integer.valueOf(remark.group(2)),
                    remark.group(3)))
        .distinct()
        .toList();
  }
}

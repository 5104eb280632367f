package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/** The flags that optimise across files or by a profile, and that report on optimisation. */
final class TuningFlags {
  private TuningFlags() {}

  static void declare(FlagTable table) {
    table.section("Tuning");
    table.value(
        "-flto|-flto=<kind>|-fno-lto",
        "Optimise at link time, by LLVM's thin or full method, or do not.",
        TuningFlags::linkTime);
    table.value(
        "-fprofile-generate|-fprofile-generate=<dir>|-Mpfi",
        "The program counts its branches, and writes a profile when it ends. Link with it too.",
        (c, use) -> forCodeAndLink(c, "-fprofile-generate" + suffix(use)));
    table.value(
        "-fprofile-use|-fprofile-use=<path>|-Mpfo",
        "Optimise by the profiles in a directory (default: the current one), or by a merged one.",
        (c, use) -> c.profile = Optional.of(use.value().isEmpty() ? "." : use.value()));
    table.turnsOn(
        Switch.EXTERNAL_BLAS,
        "-fexternal-blas",
        "MATMUL of large matrices calls the BLAS, which the link must name.");
    table.turnsOff(Switch.EXTERNAL_BLAS, "-fno-external-blas", "It does not (default).");
    table.value(
        "-Minfo|-Minfo=<list>",
        "Report what is vectorised (vect), inlined (inline), copied (copy) or optimised (by name); or all.",
        (c, use) -> report(c, use, false));
    table.value(
        "-Mneginfo|-Mneginfo=<list>",
        "Report what is not vectorised, inlined or optimised, and what is copied, with the reasons.",
        (c, use) -> report(c, use, true));
    table.turnsOn(Switch.TEMPORARY_REMARKS, "-Warray-temporaries", "As -Minfo=copy.");
  }

  private static String suffix(Use use) {
    return use.value().isEmpty() ? "" : "=" + use.value();
  }

  /** A number is gfortran's count of jobs. */
  private static void linkTime(Invocation invocation, Use use) {
    forCodeAndLink(invocation, use.value().matches("[0-9]+") ? "-flto" : use.written());
  }

  private static void forCodeAndLink(Invocation invocation, String flag) {
    invocation.backendFlags.add(flag);
    invocation.linkFlags.add(flag);
  }

  private static void report(Invocation invocation, Use use, boolean missed) {
    List<String> choices = new ArrayList<>(List.of("all", "vect", "inline", "copy"));
    choices.addAll(Optimization.flagNames());
    List<String> subjects = use.with(use.value().isEmpty() ? "all" : use.value()).itemsOf(choices);
    invocation.settings.optimizations.report(subjects, missed);
    boolean all = subjects.contains("all");
    if (all || subjects.contains("copy")) {
      invocation.settings.set(Switch.TEMPORARY_REMARKS, true);
    }
    Set<String> passes = missed ? invocation.missedPasses : invocation.donePasses;
    if (all || subjects.contains("inline")) {
      passes.add("inline");
    }
    if (all || subjects.contains("vect")) {
      passes.add("loop-vectorize");
    }
    invocation.settings.set(Switch.LOCATIONS, invocation.reportsOnLlvm());
  }
}

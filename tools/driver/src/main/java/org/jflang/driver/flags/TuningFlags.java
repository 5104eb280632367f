package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/** The flags that optimise across files or by a profile, and that report on optimisation. */
final class TuningFlags {
  private static final String FAT_OBJECTS = "-ffat-lto-objects";

  /** Those of PGI's subjects that are not ours. On most there is nothing to report. */
  private static final List<String> SUBJECTS_OF_PGI =
      List.of(
          "loop",
          "opt",
          "ipa",
          "time",
          "accel",
          "ccff",
          "ftn",
          "hpf",
          "intensity",
          "lre",
          "mp",
          "par",
          "pfo",
          "stat",
          "stdpar",
          "unroll");

  private TuningFlags() {}

  static void declare(FlagTable table) {
    table.section("Tuning");
    table.value(
        "-flto|-flto=<kind>|-fno-lto",
        "Optimise at link time, by LLVM's thin or full method, or do not.",
        TuningFlags::linkTime);
    table.flag(
        FAT_OBJECTS,
        "With -flto, objects hold machine code too, so that any linker takes them.",
        c -> forCodeAndLink(c, FAT_OBJECTS));
    table.flag(
        "-fno-fat-lto-objects",
        "They hold only bitcode (default).",
        c -> {
          c.backendFlags.removeIf(FAT_OBJECTS::equals);
          c.linkFlags.removeIf(FAT_OBJECTS::equals);
        });
    table.flag(
        "-pg",
        "The program counts calls and samples its time, for gprof. Link with it too.",
        c -> {
          c.settings.set(Switch.COUNT_CALLS, true);
          forCodeAndLink(c, "-pg");
        });
    table.flag(
        "-finstrument-functions",
        "Each procedure calls __cyg_profile_func_enter and __cyg_profile_func_exit.",
        c -> {
          c.settings.set(Switch.CALL_HOOKS, true);
          c.backendFlags.add("-finstrument-functions");
        });
    table.value(
        "-fprofile-generate|-fprofile-generate=<dir>|-Mpfi",
        "The program counts its branches, and writes a profile when it ends. Link with it too.",
        (c, use) -> forCodeAndLink(c, "-fprofile-generate" + suffix(use)));
    table.value(
        "-fprofile-use|-fprofile-use=<path>|-Mpfo",
        "Optimise by the profiles in a directory (default: the current one), or by a merged one.",
        (c, use) -> c.profile = Optional.of(use.value().isEmpty() ? "." : use.value()));
    table.flag(
        "-fno-profile-generate",
        "Count no branches (default).",
        c -> {
          c.backendFlags.removeIf(flag -> flag.startsWith("-fprofile-generate"));
          c.linkFlags.removeIf(flag -> flag.startsWith("-fprofile-generate"));
        });
    table.flag("-fno-profile-use", "Use no profile (default).", c -> c.profile = Optional.empty());
    table.value(
        "-fprofile-sample-use=<file>|-fauto-profile=<file>",
        "Optimise by a profile that was made from samples.",
        (c, use) -> {
          c.settings.set(Switch.LOCATIONS, true);
          c.settings.set(Switch.SAMPLE_PROFILE, true);
          c.backendFlags.add("-fprofile-sample-use=" + use.value());
        });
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
    table.value(
        "-fopt-info<kinds>",
        "As -Minfo or, with missed among the kinds, -Mneginfo; vec and inline select.",
        TuningFlags::reportAsGcc);
    table.value(
        "-fsave-optimization-record|-fsave-optimization-record=<format>"
            + "|-foptimization-record-file=<file>|-foptimization-record-passes=<pattern>",
        "LLVM writes its remarks to STEM.opt.yaml, or to that file.",
        (c, use) -> {
          c.settings.set(Switch.LOCATIONS, true);
          c.backendFlags.addAll(use.words());
        });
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
    choices.addAll(SUBJECTS_OF_PGI);
    List<String> subjects = new ArrayList<>();
    for (String item : use.with(use.value().isEmpty() ? "all" : use.value()).items()) {
      if (!item.startsWith("no") || choices.contains(item)) {
        subjects.add(
            switch (use.with(item).oneOf(choices.toArray(String[]::new))) {
              case "loop", "opt" -> "all";
              case "ipa" -> "inline";
              default -> item;
            });
      }
    }
    invocation.reportTimes |= subjects.contains("time");
    report(invocation, subjects, missed);
  }

  private static void reportAsGcc(Invocation invocation, Use use) {
    if (use.value().contains("=")) {
      invocation.settings.warn("'" + use.written() + "' reports on standard error, not in a file");
    }
    List<String> kinds = List.of(use.value().replaceFirst("=.*", "").split("-", -1));
    List<String> subjects =
        List.of(kinds.contains("vec") ? "vect" : kinds.contains("inline") ? "inline" : "all");
    if (kinds.contains("missed") || kinds.contains("all")) {
      report(invocation, subjects, true);
    }
    if (!kinds.contains("missed") || kinds.contains("optimized")) {
      report(invocation, subjects, false);
    }
  }

  private static void report(Invocation invocation, List<String> subjects, boolean missed) {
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
    if (invocation.reportsOnLlvm()) {
      invocation.settings.set(Switch.LOCATIONS, true);
    }
  }
}

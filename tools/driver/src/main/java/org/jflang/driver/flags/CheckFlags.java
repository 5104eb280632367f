package org.jflang.driver.flags;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.Switch;

/** The flags that make a program check itself, or count its lines. */
final class CheckFlags {
  private CheckFlags() {}

  static void declare(FlagTable table) {
    checks(table);
    sanitizers(table);
    coverage(table);
  }

  private static void checks(FlagTable table) {
    table.section("Run-time checks");
    table.flag(
        "-Mbounds|-fbounds-check",
        "Check subscripts and substrings.",
        c -> c.settings.checks.add(Check.BOUNDS));
    table.flag(
        "-Mnobounds|-fno-bounds-check",
        "Do not check them (default).",
        c -> c.settings.checks.remove(Check.BOUNDS));
    table.flag(
        "-Mchkptr",
        "Check for the use of null pointers.",
        c -> c.settings.checks.add(Check.POINTER));
    table.value(
        "-fcheck=<list>",
        "Checks by name, each also with no- before it. all is bounds, pointer, contiguous, do, bits and recursion;"
            + " everything adds undefined, dangling, calls, division and conversion, but not overflow."
            + " Allocation is always checked, so mem has no effect; nor has array-temps.",
        (c, use) -> use.items().forEach(item -> check(c.settings, use, item)));
    table.flag(
        "-ftrapv",
        "Stop at integer overflow and division by zero.",
        c -> {
          c.settings.checks.addAll(List.of(Check.OVERFLOW, Check.DIVISION));
          c.settings.set(Switch.SANITIZER_HALTS, true);
          c.cFlags.add("-ftrapv");
        });
    table.flag(
        "-fno-trapv",
        "Let integers wrap round (default).",
        c -> {
          c.settings.checks.remove(Check.OVERFLOW);
          c.cFlags.remove("-ftrapv");
        });
  }

  private static void check(Settings settings, Use use, String item) {
    boolean on = !item.startsWith("no-");
    String name = on ? item : item.substring("no-".length());
    Set<Check> checks =
        switch (name) {
          case "all" -> EnumSet.range(Check.BOUNDS, Check.RECURSION);
          case "everything" -> EnumSet.complementOf(EnumSet.of(Check.OVERFLOW));
          case "mem", "array-temps" -> Set.of();
          default -> Set.of(use.with(name).constant(Check.class));
        };
    checks.forEach(check -> settings.setCheck(check, on));
  }

  private static void sanitizers(FlagTable table) {
    table.value(
        "-fsanitize=<list>|-fno-sanitize=<list>",
        "LLVM's sanitizers, for Fortran and C: address, leak, thread, undefined, or parts of that; others see only C."
            + " They imply -g. Link with them too. discontiguous is -fcheck=contiguous.",
        (c, use) -> use.items().forEach(name -> sanitize(c, use.name(), name)));
    table.value(
        "-fsanitize-recover=<list>|-fno-sanitize-recover=<list>|-fsanitize-recover|-fno-sanitize-recover",
        "Whether the program goes on after a sanitizer's report. By default it does only for undefined.",
        (c, use) -> {
          if (use.value().isEmpty()
              || use.items().stream().anyMatch(name -> !checksOf(name).isEmpty())) {
            c.settings.set(Switch.SANITIZER_HALTS, use.name().startsWith("-fno-"));
          }
          c.backendFlags.addAll(use.words());
        });
  }

  private static void sanitize(Invocation invocation, String flag, String name) {
    Settings settings = invocation.settings;
    boolean on = !flag.startsWith("-fno-");
    if (name.equals("discontiguous")) {
      settings.setCheck(Check.CONTIGUOUS, on);
      return;
    }
    checksOf(name).forEach(check -> settings.setCheck(check, on));
    if (name.equals("all") || name.equals("undefined") || (on && !checksOf(name).isEmpty())) {
      settings.set(Switch.SANITIZE_UNDEFINED, on);
    }
    boolean isAddress = name.equals("address") || name.equals("all");
    boolean isThread = name.equals("thread") || name.equals("all");
    if (isAddress) {
      settings.set(Switch.SANITIZE_ADDRESS, on);
    }
    if (isAddress || name.equals("leak")) {
      settings.set(Switch.SANITIZE_LEAKS, on);
    }
    if (isThread) {
      settings.set(Switch.SANITIZE_THREAD, on);
    }
    if (on) {
      // The reports name lines, and find an allocation's callers by their frame pointers.
      settings.imply(Switch.DEBUG);
      settings.imply(Switch.FRAME_POINTER);
      settings.imply(Switch.NO_SIBLING_CALLS);
    }
    (isAddress || isThread ? invocation.backendFlags : invocation.cFlags).add(flag + name);
    invocation.linkFlags.add(flag + name);
  }

  /** What UndefinedBehaviorSanitizer, or a part of it, means in Fortran. */
  private static Set<Check> checksOf(String sanitizer) {
    return switch (sanitizer) {
      case "undefined", "all" ->
          EnumSet.of(
              Check.OVERFLOW,
              Check.DIVISION,
              Check.CONVERSION,
              Check.BOUNDS,
              Check.POINTER,
              Check.BITS,
              Check.CONTIGUOUS);
      case "signed-integer-overflow" -> Set.of(Check.OVERFLOW);
      case "integer-divide-by-zero" -> Set.of(Check.DIVISION);
      case "float-cast-overflow" -> Set.of(Check.CONVERSION);
      case "bounds" -> Set.of(Check.BOUNDS);
      case "null" -> Set.of(Check.POINTER);
      case "shift" -> Set.of(Check.BITS);
      default -> Set.of();
    };
  }

  private static void coverage(FlagTable table) {
    table.value(
        "--coverage|-coverage|-fprofile-arcs|-ftest-coverage",
        "Count how often each line runs, for llvm-cov gcov. It implies -g. Link with it too.",
        (c, use) -> {
          c.settings.set(Switch.COVERAGE, true);
          c.settings.imply(Switch.DEBUG);
          c.backendFlags.add("--coverage");
          c.linkFlags.add("--coverage");
        });
  }
}

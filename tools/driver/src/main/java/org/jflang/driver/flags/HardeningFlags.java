package org.jflang.driver.flags;

import org.jflang.shared.options.Switch;

/** The flags that protect, or keep the shape of, frames and calls. They hold for C files too. */
final class HardeningFlags {
  private HardeningFlags() {}

  static void declare(FlagTable table) {
    table.section("Frames and calls, in Fortran and C");
    pair(
        table,
        Switch.NO_SIBLING_CALLS,
        "-fno-optimize-sibling-calls",
        "-foptimize-sibling-calls",
        "A procedure's last call never becomes a jump.");
    pair(
        table,
        Switch.FRAME_POINTER,
        "-fno-omit-frame-pointer",
        "-fomit-frame-pointer",
        "Keep frame pointers in optimised code.");
    pair(
        table,
        Switch.NO_STRICT_ALIASING,
        "-fno-strict-aliasing",
        "-fstrict-aliasing",
        "Variables of different types may share storage.");
    pair(
        table,
        Switch.STACK_CLASH_PROTECTION,
        "-fstack-clash-protection",
        "-fno-stack-clash-protection",
        "Touch each page of a large frame in turn.");
    table.value(
        "-fstack-protector<kind>|-fno-stack-protector",
        "Guard the return address where a frame holds addressed data, everywhere (-all), or nowhere.",
        (c, use) -> {
          c.settings.set(Switch.STACK_PROTECTOR, !use.name().startsWith("-fno-"));
          c.settings.set(Switch.STACK_PROTECTOR_ALL, use.value().equals("-all"));
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-fcf-protection|-fcf-protection=<kind>",
        "Mark x86 code for control-flow enforcement: full, branch, return or none.",
        (c, use) -> {
          String kind =
              use.value().isEmpty() ? "full" : use.oneOf("full", "branch", "return", "none");
          c.settings.set(Switch.BRANCH_PROTECTION, kind.equals("full") || kind.equals("branch"));
          c.settings.set(Switch.RETURN_PROTECTION, kind.equals("full") || kind.equals("return"));
          c.cFlags.addAll(use.words());
        });
  }

  private static void pair(
      FlagTable table, Switch setting, String on, String off, String description) {
    table.value(
        on + "|" + off,
        description + " The second spelling cancels the first (default).",
        (c, use) -> {
          c.settings.set(setting, use.name().equals(on));
          c.cFlags.addAll(use.words());
        });
  }
}

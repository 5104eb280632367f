package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.driver.flags.Flag.Timing;
import org.jflang.flang1.Flang1;
import org.jflang.flang2.Flang2;
import org.jflang.shared.diagnostics.Severity;
import org.jflang.shared.options.Switch;

/** The flags for messages and dumps, and those that reach the stages' own switches. */
final class ReportFlags {
  private static final List<String> TABLES =
      Stream.concat(Flang1.dumpTables().stream(), Stream.of(Flang2.CALL_PLANS)).toList();

  private ReportFlags() {}

  static void declare(FlagTable table) {
    messages(table);
    dumps(table);
    stageSwitches(table);
  }

  private static void messages(FlagTable table) {
    table.section("Messages");
    table.value(
        "-Minform=<level>",
        "The least severity shown: inform, warn (default), severe or fatal.",
        (c, use) -> c.settings.messages.inform(use));
    table.value(
        "-w",
        Timing.LATE,
        "Show no warnings.",
        (c, use) -> {
          c.settings.messages.least = Severity.ERROR;
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-Werror|-Wno-error",
        "Warnings are errors, or are not (default).",
        (c, use) -> {
          c.settings.messages.warningsAreErrors = use.name().equals("-Werror");
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-W<warning>",
        "Select warnings: -Wall, -Wextra, -WNAME, -Wno-NAME, -Werror=NAME. C files get the flag too.",
        (c, use) -> {
          c.settings.messages.select(use.value());
          c.warningFlags.add(use.value());
          if (!use.value().startsWith("no-")) {
            c.settings.set(Switch.ADVICE, true);
          }
          c.cFlags.addAll(use.words());
        });
    table.flag(
        "-Mstandard",
        "Warn of extensions, and make the backslash an ordinary character.",
        c -> c.settings.warnOfExtensions());
    table.turnsOn(Switch.WARN_EXTENSIONS, "-pedantic|-Wpedantic", "Warn of extensions.");
    table.flag(
        "-pedantic-errors",
        "Refuse extensions.",
        c -> {
          c.settings.set(Switch.WARN_EXTENSIONS, true);
          c.settings.messages.extensionsAreErrors = true;
        });
    table.value(
        "-std=<standard>",
        "With f95, f2003, f2008, f2018 or f2023, warn of what that standard lacks; with gnu or"
            + " legacy, do not. It also decides whether WRITE and messages reallocate a string."
            + " A standard of C or C++ goes to clang.",
        ReportFlags::standard);
    table.value(
        "-fmax-errors=<n>|-ferror-limit=<n>",
        "Show at most that many errors for a file; 0 means all.",
        (c, use) -> c.settings.messages.errorLimit = use.number(0, Integer.MAX_VALUE));
    table.value(
        "-fdiagnostics-format=<format>",
        "The form of messages: classic (default of flang), gnu (default of jflang), numbered or sarif.",
        (c, use) -> c.settings.messages.format = use.constant(MessageSettings.Format.class));
    table.flag(
        "-fno-caret-diagnostics|-fno-diagnostics-show-caret",
        "Show no source line under a message.",
        c -> c.settings.messages.showSource = false);
  }

  private static void standard(Invocation invocation, Use use) {
    if (use.value().matches("(c|gnu|iso).+")) {
      invocation.cFlags.addAll(use.words());
    } else {
      String name = use.oneOf("f95", "f2003", "f2008", "f2018", "f2023", "gnu", "legacy");
      invocation.settings.set(Switch.WARN_EXTENSIONS, name.startsWith("f"));
      invocation.settings.set(
          Switch.NON_RECURSIVE_BY_DEFAULT, name.matches("f95|f2003|f2008|legacy"));
      invocation.settings.set(Switch.ALWAYS_FIT_STRINGS, name.equals("f2023"));
      invocation.settings.set(
          Switch.NEVER_FIT_STRINGS, name.startsWith("f") && !name.equals("f2023"));
      if (name.startsWith("f")) {
        invocation.settings.messages.followStandard(Integer.parseInt(name.substring(1)));
      }
    }
  }

  private static void dumps(FlagTable table) {
    table.section("Table dumps");
    table.value(
        "-fdump=<tables>",
        "Dump tables: " + String.join(", ", TABLES) + ".",
        (c, use) -> c.settings.dumps.tables.addAll(use.itemsOf(TABLES)));
    table.value(
        "-fdump-after=<passes>",
        "Dump after these passes: check, order, entry, expand, lower, an optimisation, or all.",
        (c, use) -> c.settings.dumps.afterPasses.addAll(use.itemsOf(Flang1.dumpPoints())));
    table.value(
        "-fdump-procedure=<names>",
        "Dump only these procedures.",
        (c, use) -> c.settings.dumps.procedures.addAll(use.items()));
    table.value(
        "-fdump-format=<format>",
        "Dump as text (default) or json.",
        (c, use) -> c.settings.dumps.json = use.oneOf("text", "json").equals("json"));
    table.flag(
        "-fdump-html",
        "Write one page with the source, each pass's statements, the ILM and the IR.",
        c -> c.settings.dumps.html = true);
    table.turnsOn(Switch.VERIFY, "-fverify", "Verify the compiler's tables after every pass.");
  }

  private static void stageSwitches(FlagTable table) {
    table.section("Switches of flang1 (-H) and flang2 (-M)");
    pair(table, "x", "word,bits", "Set bits of an xflag.");
    pair(table, "y", "word,bits", "Clear bits of an xflag.");
    pair(table, "q", "word,bits", "Ask for one of Classic Flang's dumps by number.");
    pair(table, "qq", "phase,dump", "Ask for one by name, after a phase.");
    table.value(
        "-Wh,<words>",
        Timing.EARLY,
        "Switches for flang1, which the other flags override.",
        (c, use) -> new StageSwitches(CompilerStage.FLANG1, c.settings).applySettings(use.items()));
    table.value(
        "-Wm,<words>",
        Timing.LATE,
        "Switches for flang2, which override the other flags.",
        (c, use) -> new StageSwitches(CompilerStage.FLANG2, c.settings).applySettings(use.items()));
  }

  private static void pair(FlagTable table, String name, String label, String description) {
    table.value(
        "-H" + name + ",<" + label + ">|-M" + name + ",<" + label + ">",
        Timing.LATE,
        description,
        (c, use) -> {
          if (use.items().size() != 2) {
            throw use.invalid(label);
          }
          List<String> words = new ArrayList<>(List.of("-" + name));
          words.addAll(use.items());
          CompilerStage stage =
              use.name().startsWith("-H") ? CompilerStage.FLANG1 : CompilerStage.FLANG2;
          new StageSwitches(stage, c.settings).applySettings(words);
        });
  }
}

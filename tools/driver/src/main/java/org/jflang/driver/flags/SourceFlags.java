package org.jflang.driver.flags;

import java.util.Optional;
import org.jflang.driver.host.FileNames;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;

/** The flags that govern how source is found and read. */
final class SourceFlags {
  private static final int FIRST_STATEMENT_COLUMN = 7;
  private static final int EXTENDED_LINE = 132;

  private SourceFlags() {}

  static void declare(FlagTable table) {
    form(table);
    preprocessor(table);
    directories(table);
  }

  private static void form(FlagTable table) {
    table.section("Source form");
    table.flag(
        "-Mfree|-Mfreeform|-ffree-form|-fno-fixed-form",
        "Free form, whatever the suffix.",
        c -> c.settings.form = Optional.of(SourceForm.FREE));
    table.flag(
        "-Mfixed|-Mnofree|-Mnofreeform|-ffixed-form|-fno-free-form",
        "Fixed form, whatever the suffix.",
        c -> c.settings.form = Optional.of(SourceForm.FIXED));
    table.flag(
        "-Mextend",
        "Fixed-form lines have 132 columns.",
        c -> c.settings.builder.fixedLineLength(EXTENDED_LINE));
    table.value(
        "-ffixed-line-length-<n>|-ffixed-line-length=<n>",
        "The columns of a fixed-form line: 72 by default; none or 0 for no limit.",
        (c, use) -> c.settings.builder.fixedLineLength(lineLength(use)));
    table.turnsOn(
        Switch.D_LINES,
        "-Mdlines|-fd-lines-as-code",
        "Compile fixed-form lines that start with D.");
    table.turnsOff(
        Switch.D_LINES, "-Mnodlines|-fd-lines-as-comments", "Such lines are comments (default).");
    table.turnsOn(
        Switch.BACKSLASH_ESCAPES,
        "-Mnobackslash|-fbackslash",
        "A backslash in a string starts an escape (default of flang).");
    table.turnsOff(
        Switch.BACKSLASH_ESCAPES,
        "-Mbackslash|-fno-backslash",
        "A backslash is an ordinary character (default of jflang).");
  }

  private static int lineLength(Use use) {
    return use.value().equals("none") || use.value().equals("0")
        ? Options.UNLIMITED
        : use.number(FIRST_STATEMENT_COLUMN, Options.UNLIMITED);
  }

  private static void preprocessor(FlagTable table) {
    table.section("Preprocessor");
    table.turnsOn(Switch.PREPROCESS, "-Mpreprocess|-cpp", "Preprocess, whatever the suffix.");
    table.turnsOff(Switch.PREPROCESS, "-nocpp", "Do not preprocess, whatever the suffix.");
    table.value(
        "-D<name[=text]>|-D <name[=text]>",
        "Define a macro; as 1 if no text is given.",
        (c, use) -> {
          c.settings.define(use.value());
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-U<name>|-U <name>",
        "Remove a macro.",
        (c, use) -> {
          c.settings.macros.add(Macro.undefine(use.value()));
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-Wp,<words>|-Xpreprocessor <word>",
        "Its -D, -U, -I and -P hold for Fortran; C files get all of it.",
        (c, use) -> {
          use.items().stream()
              .filter(word -> word.matches("-[DUI].+|-P"))
              .forEach(word -> table.apply(word, c));
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-P",
        "With -E, write no line markers.",
        (c, use) -> {
          c.settings.set(Switch.LINE_MARKERS, false);
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-dM",
        "With -E, list the macros in place of the text.",
        (c, use) -> {
          c.listMacros = true;
          c.cFlags.addAll(use.words());
        });
  }

  private static void directories(FlagTable table) {
    table.section("Directories");
    table.value(
        "-I<dir>|-I <dir>",
        "Search a directory for included files and modules.",
        (c, use) -> {
          c.settings.includeDirectories.add(FileNames.toPath(use.value()));
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-isystem <dir>|-isystem<dir>",
        "Likewise, but after the current directory, with the standard directories.",
        (c, use) -> {
          c.settings.systemDirectories.add(FileNames.toPath(use.value()));
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-nostdinc",
        "Do not search /usr/local/include and /usr/include.",
        (c, use) -> {
          c.settings.searchesSystemHeaders = false;
          c.cFlags.addAll(use.words());
        });
    table.value(
        "-module <dir>|-J<dir>|-J <dir>|-module-dir <dir>|-module-dir<dir>",
        "Search a directory for modules first. The first such directory receives module files.",
        (c, use) -> c.settings.moduleDirectories.add(FileNames.toPath(use.value())));
  }
}

package org.jflang.driver.flags;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.AutoComplete;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.ColorScheme;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.OptionSpec;

/** The help text, the flag reference, the manual page and the completion script. */
public final class FlagDocuments {
  private static final String SUMMARY = "compile and link Fortran programs";
  private static final int HELP_WIDTH = 80;

  private record Entry(List<String> synopses, String description) {}

  private final FlagTable table;
  private final Map<String, List<Entry>> sections = new LinkedHashMap<>();

  public FlagDocuments(FlagTable table) {
    this.table = table;
    for (OptionSpec option : table.spec().options()) {
      Flag flag = (Flag) option.userObject();
      String description = String.join(" ", option.description());
      if (!description.isEmpty()) {
        add(flag.section(), new Entry(flag.synopses(), description));
      }
    }
    for (XFlags.XFlag flag : XFlags.ALL) {
      String synopsis = "-Hx," + flag.word() + ",0x" + Integer.toHexString(flag.bit());
      add("Xflags", new Entry(List.of(synopsis), flag.description() + "."));
    }
  }

  /** Writes the documents into the installation that the argument names. The build runs this. */
  public static void main(String[] args) throws IOException {
    FlagDocuments documents = new FlagDocuments(new FlagTable());
    Path share = Path.of(args[0], "share");
    write(share.resolve("doc/jflang/flags.md"), documents.reference());
    for (String name : List.of("flang", "flang-classic", "jflang")) {
      write(share.resolve("man/man1/" + name + ".1"), documents.manualPage(name));
      write(share.resolve("bash-completion/completions/" + name), documents.completion(name));
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private void add(String section, Entry entry) {
    sections.computeIfAbsent(section, title -> new ArrayList<>()).add(entry);
  }

  /** Every spelling of every flag that does something, as the documents show it. */
  public List<String> synopses() {
    return sections.entrySet().stream()
        .filter(section -> !section.getKey().equals(HarmlessFlags.SECTION))
        .flatMap(section -> section.getValue().stream())
        .flatMap(entry -> entry.synopses().stream())
        .toList();
  }

  public String help(String command) {
    StringBuilder text = new StringBuilder();
    text.append("Usage: ").append(command).append(" [flag | file | @response-file]...\n");
    text.append("JFlang: ").append(SUMMARY).append(".\n");
    sections.forEach(
        (title, entries) -> {
          text.append('\n').append(title).append(":\n");
          for (Entry entry : entries) {
            text.append(listed(entry.synopses()));
            text.append(wrapped(entry.description(), 6));
          }
        });
    return text.toString();
  }

  /** Lines break only between synopses, which picocli would break after a bracket too. */
  private static String listed(List<String> synopses) {
    StringBuilder text = new StringBuilder(" ");
    for (String synopsis : synopses) {
      if (text.length() - text.lastIndexOf("\n") + synopsis.length() >= HELP_WIDTH) {
        text.append("\n ");
      }
      text.append(' ').append(synopsis).append(',');
    }
    return text.substring(0, text.length() - 1) + "\n";
  }

  private static String wrapped(String paragraph, int indent) {
    ColorScheme plain = new ColorScheme.Builder().ansi(Ansi.OFF).build();
    TextTable lines =
        TextTable.forColumns(plain, new Column(HELP_WIDTH, indent, Column.Overflow.WRAP));
    lines.indentWrappedLines = 0;
    lines.addRowValues(paragraph);
    return lines.toString();
  }

  private String reference() {
    StringBuilder text = new StringBuilder("# Flags of `flang` and `jflang`\n");
    sections.forEach(
        (title, entries) -> {
          text.append("\n## ").append(title).append("\n\n| Flag | Meaning |\n|---|---|\n");
          for (Entry entry : entries) {
            text.append(
                entry.synopses().stream().collect(Collectors.joining("`, `", "| `", "` | ")));
            text.append(entry.description()).append(" |\n");
          }
        });
    return text.toString();
  }

  private String manualPage(String command) {
    StringBuilder text = new StringBuilder();
    text.append(".TH ").append(command).append(" 1 \"\" JFlang\n");
    text.append(".SH NAME\n").append(command).append(" \\- ").append(SUMMARY).append('\n');
    text.append(".SH SYNOPSIS\n.B ").append(command).append('\n');
    text.append("[\\fIflag\\fR | \\fIfile\\fR | @\\fIresponse-file\\fR]...\n.SH OPTIONS\n");
    sections.forEach(
        (title, entries) -> {
          text.append(".SS ").append(roff(title)).append('\n');
          for (Entry entry : entries) {
            text.append(".TP\n\\fB").append(roff(String.join(", ", entry.synopses())));
            text.append("\\fR\n\\&").append(roff(entry.description())).append('\n');
          }
        });
    return text.toString();
  }

  private static String roff(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-");
  }

  private String completion(String command) {
    return AutoComplete.bash(command, table.spec().commandLine());
  }
}

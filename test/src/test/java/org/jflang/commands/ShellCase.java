package org.jflang.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One call of a {@code test_} function of a script in test/driver; see docs/testing.md.
 *
 * @param mustFail whether this is the call without flags, which shows that they have an effect
 */
record ShellCase(Path script, String function, List<String> flags, boolean mustFail) {
  static final Path ROOT = Path.of(System.getProperty("jflang.root"));
  private static final Path FOLDER = ROOT.resolve("test/driver");
  private static final Pattern FUNCTION =
      Pattern.compile("(?m)((?:^# (?:effect|harmless): .*\\n)*)^(test_\\w+)\\(\\)");
  private static final int LIMIT_SECONDS = 300;
  private static final int LOG_TAIL = 3000;

  static List<ShellCase> discover() throws IOException {
    List<ShellCase> cases = new ArrayList<>();
    try (Stream<Path> files = Files.walk(FOLDER)) {
      for (Path script : files.filter(file -> file.toString().endsWith(".sh")).sorted().toList()) {
        FUNCTION
            .matcher(Files.readString(script))
            .results()
            .forEach(found -> addCalls(cases, script, found.group(2), found.group(1)));
      }
    }
    return cases;
  }

  private static void addCalls(List<ShellCase> cases, Path script, String function, String header) {
    for (String line : header.lines().toList()) {
      for (String flags : line.substring(line.indexOf(": ") + 2).split(" \\| ", -1)) {
        cases.add(new ShellCase(script, function, List.of(flags.split(" ", -1)), false));
      }
    }
    if (!header.startsWith("# harmless")) {
      cases.add(new ShellCase(script, function, List.of(), !header.isEmpty()));
    }
  }

  String name() {
    return FOLDER.relativize(script) + " " + function + " " + String.join(" ", flags);
  }

  /** Runs in a new folder within the given one. Returns what went wrong, or nothing. */
  String run(Path scratch) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(scratch, "case");
    Path log = Path.of(folder + ".log");
    List<String> command = new ArrayList<>(List.of("timeout", Integer.toString(LIMIT_SECONDS)));
    command.addAll(List.of(FOLDER.resolve("run").toString(), script.toString(), function));
    command.addAll(flags);
    int status =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    // Some cases copy the installation, and JUnit would warn of every link that they make.
    new ProcessBuilder("rm", "-rf", folder.toString()).start().waitFor();
    if (mustFail) {
      return status == 0 ? name() + "passes without its flags too" : "";
    }
    String text = Files.readString(log, ISO_8859_1);
    return status == 0 ? "" : name() + "\n" + text.substring(Math.max(0, text.length() - LOG_TAIL));
  }
}

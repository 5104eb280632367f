package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.FailureStage;
import org.jflang.suite.result.UsageException;

/** A test that the suite's own makefile builds and runs, and that prints a line when it passes. */
public record MakeTest(String name, Path source, Path makefile, Settings settings)
    implements TestCase {
  public static final String PASS_LINE =
      "[1-9][0-9]* tests PASSED\\. 0 tests failed|PASS(ED)?\\s*$";

  /**
   * A recipe hands a source and a log to $(COMP_CHECK); this marks the request in make's output.
   */
  private static final String CHECK_MESSAGES = "check-messages:";

  private static final Pattern MESSAGE_REQUEST =
      Pattern.compile("(?m)^" + CHECK_MESSAGES + " (\\S+) (\\S+)");
  private static final Pattern RECIPE_FAILURE =
      Pattern.compile(
          "(?m)^make: (?:\\*\\*\\* )?\\[.*?(?<target>[^\\s\\]]+)\\]"
              + " (?:Error (?<status>\\d{1,3})|(?<signal>.*?))(?: \\((?:ignored|core dumped)\\))*$");
  private static final Pattern RUN_TARGET = Pattern.compile("run|verify|.*\\.run");
  private static final Pattern REPORTED_FAILURE = Pattern.compile("FAIL|[1-9]\\d* tests failed");
  private static final Pattern RUNTIME_COMPLAINT =
      Pattern.compile("(?i)\\b(error|stop)\\b|FIO-|^0: ");

  /**
   * How to drive the makefile.
   *
   * @param testFiles a glob, relative to the folder; each file that matches names a test
   * @param variables added to the standard ones, or put in their place
   */
  public record Settings(
      String testFiles, List<String> targets, Map<String, String> variables, Pattern passLine) {}

  public static Optional<Path> makefile(Path folder) {
    return Stream.of("makefile", "Makefile").map(folder::resolve).filter(Files::exists).findFirst();
  }

  public static List<TestCase> discover(Path folder, Settings settings) throws IOException {
    Path makefile =
        makefile(folder).orElseThrow(() -> new UsageException(folder + " has no makefile"));
    PathMatcher testFiles = folder.getFileSystem().getPathMatcher("glob:" + settings.testFiles());
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder)) {
      files = walk.sorted().toList();
    }
    Map<String, Path> sources = new HashMap<>();
    files.stream()
        .filter(FileTest::isFortran)
        .forEach(file -> sources.putIfAbsent(stem(file), file));
    return files.stream()
        .filter(file -> testFiles.matches(folder.relativize(file)))
        .<TestCase>map(
            file ->
                new MakeTest(
                    stem(file), sources.getOrDefault(stem(file), file), makefile, settings))
        .toList();
  }

  private static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
  }

  @Override
  public void run(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    ExitStatus exit = workspace.run(command(tools));
    String log = exit.log();
    FailureCauses.requireWithinLimits(FailureStage.RUN, exit);
    Matcher request = MESSAGE_REQUEST.matcher(log);
    if (request.find()) {
      Path folder = workspace.folder();
      checkMessages(
          folder.resolve(ByteText.decode(request.group(1))),
          ByteText.read(folder.resolve(ByteText.decode(request.group(2)))));
    } else if (FailureCauses.firstLine(log, settings.passLine()).isEmpty()) {
      throw explain(log, ByteText.bytes(Command.quote(tools.fortran())));
    }
  }

  private Command command(Toolchain tools) {
    String folder = makefile.getParent().toString();
    Map<String, String> variables = new TreeMap<>();
    variables.put("TEST", name);
    variables.put("HOMEQA", folder);
    variables.put("FC", Command.quote(tools.fortran()));
    variables.put("F90", "$(FC)");
    variables.put("CC", Command.quote(tools.c()));
    variables.put(
        "OPT",
        Command.quote(
            Stream.concat(tools.flags().stream(), tools.overrides().flags().stream()).toList()));
    variables.put("COMP_CHECK", "echo " + CHECK_MESSAGES);
    variables.putAll(settings.variables());
    // Recipes name their programs without "./". LC_ALL keeps make's own messages in English, and
    // the make that may have started this run must not pass its options and jobs on.
    List<String> words =
        new ArrayList<>(
            List.of("sh", "-c", "PATH=$PATH:$PWD LC_ALL=C MAKEFLAGS= MAKELEVEL= exec make \"$@\""));
    words.addAll(List.of("make", "-k", "-f", makefile.toString()));
    variables.forEach((variable, value) -> words.add(variable + "=" + value));
    words.addAll(settings.targets());
    return Command.tool(words);
  }

  private static void checkMessages(Path checked, String log) throws TestFailure, IOException {
    ExpectedMessages messages = ExpectedMessages.of(checked);
    messages.requirePresent(log);
    Optional<TestFailure> refusal = FailureCauses.recognisedInBuild(log);
    boolean wantsErrors = messages.expected().stream().anyMatch(CompilerMessage::isError);
    if (refusal.isPresent()
        && (!wantsErrors || refusal.get().failure().stage() == FailureStage.CRASH)) {
      throw refusal.get();
    }
  }

  /** Recipes ignore errors and go on, so the first one that failed holds the cause. */
  private static TestFailure explain(String log, String compiler) {
    Matcher failed = RECIPE_FAILURE.matcher(log);
    if (!failed.find()) {
      return FailureCauses.firstLine(log, REPORTED_FAILURE)
          .map(
              line -> new TestFailure(FailureStage.OUTPUT, "the test reports a failure", line, log))
          .orElseGet(() -> new TestFailure(FailureStage.OUTPUT, "no pass line", log));
    }
    int lastCompilation = ("\n" + log).lastIndexOf("\n" + compiler + " ", failed.start());
    int afterEcho = lastCompilation < 0 ? 0 : log.indexOf('\n', lastCompilation + 1) + 1;
    String since = log.substring(afterEcho, failed.start());
    int status = failed.group("status") == null ? 1 : Integer.parseInt(failed.group("status"));
    if (!RUN_TARGET.matcher(failed.group("target")).matches()) {
      return FailureCauses.ofBuild(since, status);
    }
    String complaint =
        FailureCauses.firstLine(since, RUNTIME_COMPLAINT)
            .or(() -> FailureCauses.firstLine(since, REPORTED_FAILURE))
            .orElse("");
    String signal = failed.group("signal");
    if (signal != null) {
      String ending = complaint.isEmpty() ? signal : signal + ": " + complaint;
      return new TestFailure(FailureStage.RUN, FailureCauses.normalise(ending), ending, since);
    }
    return FailureCauses.recognisedInBuild(since)
        .orElseGet(() -> FailureCauses.ofRun(status, complaint, since));
  }
}

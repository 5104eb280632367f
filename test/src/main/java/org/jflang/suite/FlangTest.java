package org.jflang.suite;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import org.jflang.suite.convention.TestCase;
import org.jflang.suite.convention.Toolchain;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ResourceLimits;
import org.jflang.suite.report.Progress;
import org.jflang.suite.result.ResultJournal;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.RunComparison;
import org.jflang.suite.result.TestId;
import org.jflang.suite.result.TestResult;
import org.jflang.suite.result.TestStatus;
import org.jflang.suite.result.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code flang-test} command. */
@CommandLine.Command(
    name = "flang-test",
    description = "Compiles and runs the Fortran tests in a folder, and reports on them.",
    footer =
        "%nExit status: 0 all is well, 1 a test failed (a new one, with --baseline), 2 misuse.",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class FlangTest implements Callable<Integer> {
  private static final int TESTS_FAILED = 1;
  private static final int MISUSE = 2;
  private static final int INTERRUPTED = 130;

  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "The suite. Without it, only report on the results given with --merge.")
  Path folder;

  @Mixin ToolOptions tools = new ToolOptions();
  @Mixin SelectionOptions selection = new SelectionOptions();
  @Mixin ConventionOptions conventions = new ConventionOptions();
  @Mixin ReportOptions reports = new ReportOptions();

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Tests to run at once. Default: the number of processors.")
  int parallelism = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--retries",
      paramLabel = "N",
      description =
          "Try a new failure again; if it then passes, it is flaky. Default: 2 with --baseline,"
              + " else 0.")
  Integer retries;

  @Option(
      names = "--bisect",
      description = "For each test that fails, but not at -O0, find the optimisation and its line.")
  boolean bisect;

  @Option(names = "--resume", description = "Go on with the run that was interrupted, if any was.")
  boolean resume;

  @Option(
      names = "--progress",
      negatable = true,
      description = "Draw a progress bar. Default: on a terminal.")
  Boolean progress;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this text.")
  boolean help;

  private final PrintWriter out;
  private final PrintWriter err;

  private FlangTest(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] arguments) {
    // Tests have sessions of their own, which Ctrl-C does not reach: the run must end them.
    Thread main = Thread.currentThread();
    Semaphore ended = new Semaphore(0);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  main.interrupt();
                  ended.acquireUninterruptibly();
                }));
    int status;
    try {
      status = run(writer(System.out), writer(System.err), arguments);
    } finally {
      ended.release();
    }
    System.exit(status);
  }

  private static PrintWriter writer(PrintStream stream) {
    return new PrintWriter(stream, true, StandardCharsets.UTF_8);
  }

  /** Runs the command and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return new CommandLine(new FlangTest(out, err))
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setAllowOptionsAsOptionParameters(true)
        .execute(arguments);
  }

  @Override
  public Integer call() {
    try {
      return runAndReport();
    } catch (UsageException e) {
      return complain(e.getMessage(), MISUSE);
    } catch (NoSuchFileException e) {
      return complain(e.getFile() + " does not exist", MISUSE);
    } catch (IOException e) {
      return complain(e.toString(), MISUSE);
    } catch (InterruptedException e) {
      return complain("interrupted; add --resume to go on", INTERRUPTED);
    }
  }

  private int complain(String message, int status) {
    err.println("flang-test: " + message);
    err.flush();
    return status;
  }

  private int runAndReport() throws IOException, InterruptedException {
    if (folder == null && reports.merged.isEmpty()) {
      throw new UsageException("name a folder of tests; see flang-test --help");
    }
    if (parallelism < 1) {
      throw new UsageException("--jobs must be positive");
    }
    // Earlier results are read first: a mistake shows at once, and this run may replace the files.
    Optional<Results> baseline =
        reports.baseline == null
            ? Optional.empty()
            : Optional.of(Results.read(reports.baseline).withRowNames(selection.rowNames()));
    List<Results> parts = new ArrayList<>();
    for (Path file : reports.merged) {
      parts.add(Results.read(file).withRowNames(selection.rowNames()));
    }
    Set<String> existing = new HashSet<>();
    if (folder != null) {
      Path suite = folder.toRealPath();
      if (!Files.isDirectory(suite)) {
        throw new UsageException(folder + " is not a folder; to run one test, use --filter");
      }
      List<TestCase> found = conventions.discover(suite);
      found.forEach(test -> existing.add(test.name()));
      parts.add(runTests(suite, found, baseline));
    }
    Results results = merge(parts);
    Optional<RunComparison> comparison =
        baseline.map(
            earlier ->
                RunComparison.of(
                    earlier,
                    results,
                    name -> existing.contains(name) || !selection.matchesPatterns(name)));
    Files.createDirectories(reports.folder);
    reports.write(results, comparison, out);
    if (folder != null) {
      Files.delete(journalFile());
    }
    List<TestResult> blamed =
        comparison.map(RunComparison::newFailures).orElse(results.with(TestStatus.FAILED));
    return blamed.isEmpty() ? 0 : TESTS_FAILED;
  }

  private Results runTests(Path suite, List<TestCase> found, Optional<Results> baseline)
      throws IOException, InterruptedException {
    Toolchain toolchain = tools.toolchain();
    ResourceLimits limits = tools.limits();
    Map<TestId, TestJob> waiting = new TreeMap<>();
    selection.select(found).forEach(job -> waiting.put(job.id(), job));

    Map<TestId, TestStatus> before = baseline.map(Results::statuses).orElse(Map.of());
    int tries = retries != null ? retries : baseline.isPresent() ? 2 : 0;
    TestRunner runner =
        new TestRunner(
            toolchain,
            suite,
            tools.data(),
            limits,
            parallelism,
            id -> before.get(id) == TestStatus.FAILED ? 0 : tries,
            bisect);
    String version = tools.compilerVersion(toolchain);
    String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    List<String> settings =
        List.of(
            suite.toString(),
            Command.quote(toolchain.fortran()),
            Command.quote(toolchain.c()),
            Command.quote(toolchain.starter()),
            conventions.fingerprint(),
            toolchain.tolerance() + " " + tools.data());
    Files.createDirectories(reports.folder);
    try (ResultJournal journal = new ResultJournal(journalFile(), settings, resume)) {
      List<TestResult> results = new ArrayList<>();
      for (TestResult earlier : journal.recovered()) {
        TestJob job = waiting.get(earlier.id());
        if (job != null && job.row().flags().equals(earlier.flags())) {
          waiting.remove(earlier.id());
          results.add(earlier);
        }
      }
      results.addAll(runWithProgress(runner, List.copyOf(waiting.values()), journal));
      return Results.of(
          suite.toString(), Command.quote(toolchain.fortran()), version, started, results);
    }
  }

  private List<TestResult> runWithProgress(
      TestRunner runner, List<TestJob> jobs, ResultJournal journal)
      throws IOException, InterruptedException {
    boolean visible = progress != null ? progress : Boolean.getBoolean("jflang.terminal");
    Progress bar = new Progress(visible ? err : new PrintWriter(Writer.nullWriter()), jobs.size());
    List<TestResult> results = new ArrayList<>();
    try {
      runner.run(
          jobs,
          result -> {
            journal.add(result);
            results.add(result);
            bar.add(result);
          });
    } finally {
      bar.erase();
    }
    return results;
  }

  private Path journalFile() {
    return reports.folder.resolve("journal.jsonl");
  }

  /** Where parts have the same test, the later part counts. */
  private static Results merge(List<Results> parts) {
    Map<TestId, TestResult> tests = new TreeMap<>();
    parts.forEach(part -> part.tests().forEach(test -> tests.put(test.id(), test)));
    Results last = parts.get(parts.size() - 1);
    return last.withTests(List.copyOf(tests.values()));
  }
}

package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jflang.suite.convention.ByteText;
import org.jflang.suite.convention.TestCase;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.TestId;
import org.jflang.suite.result.TestStatus;
import org.jflang.suite.result.UsageException;
import picocli.CommandLine.Option;

/** Which tests run, and under which flags. */
final class SelectionOptions {
  private static final Pattern SHARD = Pattern.compile("([1-9]\\d{0,8})/([1-9]\\d{0,8})");

  @Option(
      names = "--flags",
      paramLabel = "[NAME=]FLAGS",
      description =
          "Compiler flags. Repeat it to run every test under each set. A baseline knows a set by its name, if it has one.")
  List<String> matrix = new ArrayList<>();

  @Option(names = "--list", paramLabel = "FILE", description = "Only the tests named in this file.")
  Path list;

  @Option(names = "--filter", paramLabel = "REGEX", description = "Only names that hold a match.")
  Pattern filter;

  @Option(names = "--exclude", paramLabel = "REGEX", description = "No name that holds a match.")
  Pattern exclude;

  @Option(
      names = "--failed",
      paramLabel = "RESULTS",
      description = "Only what failed in these results; under the same flags, if none are given.")
  Path failedIn;

  @Option(names = "--shard", paramLabel = "I/N", description = "Only the I-th of N equal parts.")
  String shard = "1/1";

  @Option(
      names = "--processor",
      paramLabel = "NAME",
      description = "Leave out tests that name only other processors. Default: this machine's.")
  String processor = System.getProperty("os.arch").replace("amd64", "x86_64");

  List<TestJob> select(List<TestCase> found) throws IOException {
    List<TestCase> tests = new ArrayList<>(list == null ? found : listed(found));
    tests.removeIf(test -> !test.suits(processor));
    tests.removeIf(test -> !matchesPatterns(test.name()));
    if (tests.isEmpty()) {
      throw new UsageException(
          found.isEmpty() ? "the folder holds no test" : "no test is selected");
    }
    tests.sort(Comparator.comparing(TestCase::name));
    List<TestCase> part = shardOf(tests);
    List<MatrixRow> rows = rows();
    if (failedIn == null) {
      return jobs(part, rows.isEmpty() ? List.of(MatrixRow.parse("")) : rows);
    }
    Results earlier = Results.read(failedIn).withRowNames(rowNames());
    Map<TestId, TestStatus> statuses = earlier.statuses();
    Set<String> earlierRows = earlier.byRow().keySet();
    if (!rows.stream().map(MatrixRow::label).allMatch(earlierRows::contains)) {
      throw new UsageException(failedIn + " has results only for the flags " + earlierRows);
    }
    if (rows.isEmpty()) {
      rows =
          earlier.byRow().values().stream()
              .map(row -> row.tests().get(0))
              .map(test -> new MatrixRow(test.row(), test.flags()))
              .toList();
    }
    return jobs(part, rows).stream()
        .filter(job -> statuses.get(job.id()) == TestStatus.FAILED)
        .toList();
  }

  boolean matchesPatterns(String name) {
    return (filter == null || filter.matcher(name).find())
        && (exclude == null || !exclude.matcher(name).find());
  }

  /** The names that sets of flags have been given. */
  Map<String, String> rowNames() {
    Map<String, String> names = new TreeMap<>();
    rows().stream()
        .filter(row -> row.name() != null)
        .forEach(row -> names.putIfAbsent(row.flags(), row.name()));
    rows().stream().filter(row -> row.name() == null).forEach(row -> names.remove(row.flags()));
    return names;
  }

  private List<MatrixRow> rows() {
    List<MatrixRow> rows = matrix.stream().distinct().map(MatrixRow::parse).toList();
    if (rows.stream().map(MatrixRow::label).distinct().count() < rows.size()) {
      throw new UsageException("two sets of --flags have one name");
    }
    return rows;
  }

  private static List<TestJob> jobs(List<TestCase> tests, List<MatrixRow> rows) {
    return tests.stream()
        .flatMap(test -> rows.stream().map(row -> new TestJob(test, row)))
        .toList();
  }

  /** A list has one name a line, with or without its suffix; {@code #} starts a comment. */
  private List<TestCase> listed(List<TestCase> found) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    ByteText.decodedLines(list).forEach(line -> names.add(line.replaceFirst("#.*", "").strip()));
    names.remove("");
    Set<String> unknown = new LinkedHashSet<>(names);
    List<TestCase> tests = new ArrayList<>();
    for (TestCase test : found) {
      List<String> spellings = List.of(test.name(), test.name().replaceFirst("\\.\\w+$", ""));
      if (spellings.stream().anyMatch(names::contains)) {
        tests.add(test);
        spellings.forEach(unknown::remove);
      }
    }
    if (!unknown.isEmpty()) {
      throw new UsageException(
          "%s names %d tests that the folder lacks; the first is %s"
              .formatted(list, unknown.size(), unknown.iterator().next()));
    }
    return tests;
  }

  private List<TestCase> shardOf(List<TestCase> tests) {
    Matcher parts = SHARD.matcher(shard);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
      throw new UsageException("--shard takes I/N with I from 1 to N, not " + shard);
    }
    int first = Integer.parseInt(parts.group(1)) - 1;
    int step = Integer.parseInt(parts.group(2));
    return IntStream.iterate(first, index -> index < tests.size(), index -> index + step)
        .mapToObj(tests::get)
        .toList();
  }
}

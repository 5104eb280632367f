package org.jflang.suite.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A whole run, as results.json stores it. The tests are in the order of their ids.
 *
 * @param compilerVersion the answer to {@code --version}; null if there was none
 */
public record Results(
    String format,
    int version,
    String folder,
    String compiler,
    String compilerVersion,
    String started,
    List<TestResult> tests) {
  private static final String FORMAT = "flang-test-results";
  private static final int VERSION = 1;

  /** The failures that share a stage and a cause. */
  public record Group(FailureStage stage, String cause, List<TestResult> tests) {}

  /** The format's name and version, which are read before anything that depends on them. */
  private record Envelope(String format, int version) {}

  public static Results of(
      String folder,
      String compiler,
      String compilerVersion,
      String started,
      List<TestResult> tests) {
    List<TestResult> sorted = tests.stream().sorted(Comparator.comparing(TestResult::id)).toList();
    return new Results(FORMAT, VERSION, folder, compiler, compilerVersion, started, sorted);
  }

  public Results withTests(List<TestResult> others) {
    return of(folder, compiler, compilerVersion, started, others);
  }

  /** These results, where each row that has no name takes the one that its flags have now. */
  public Results withRowNames(Map<String, String> nameOfFlags) {
    Set<String> taken = byRow().keySet();
    return withTests(
        tests.stream()
            .map(
                test -> {
                  String name = nameOfFlags.get(test.flags());
                  return test.row() == null && name != null && !taken.contains(name)
                      ? test.inRow(name)
                      : test;
                })
            .toList());
  }

  public static Results read(Path file) throws IOException {
    String json = new String(Files.readAllBytes(file), UTF_8);
    try {
      Envelope envelope = new Gson().fromJson(json, Envelope.class);
      if (envelope == null || !FORMAT.equals(envelope.format())) {
        throw new UsageException(file + " is not a results file of flang-test");
      }
      if (envelope.version() > VERSION) {
        throw new UsageException(
            "%s has format version %d; this flang-test reads up to version %d"
                .formatted(file, envelope.version(), VERSION));
      }
      Results results = new Gson().fromJson(json, Results.class);
      if (!results.isComplete()) {
        throw new UsageException(file + " is damaged: a field is missing");
      }
      return results;
    } catch (JsonParseException e) {
      throw new UsageException(file + " is damaged, or not a results file of flang-test", e);
    }
  }

  private boolean isComplete() {
    return folder != null
        && compiler != null
        && started != null
        && tests != null
        && tests.stream().allMatch(test -> test != null && test.isComplete());
  }

  public String toJson() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(this) + "\n";
  }

  public List<TestResult> with(TestStatus status) {
    return tests.stream().filter(test -> test.status() == status).toList();
  }

  public Map<TestId, TestStatus> statuses() {
    Map<TestId, TestStatus> statuses = new TreeMap<>();
    tests.forEach(test -> statuses.put(test.id(), test.status()));
    return statuses;
  }

  /** The results of each row of the matrix. */
  public Map<String, Results> byRow() {
    return tests.stream()
        .collect(
            Collectors.groupingBy(
                test -> test.id().row(),
                TreeMap::new,
                Collectors.collectingAndThen(Collectors.toList(), this::withTests)));
  }

  public Map<FailureStage, Integer> failuresByStage() {
    Map<FailureStage, Integer> counts = new EnumMap<>(FailureStage.class);
    with(TestStatus.FAILED).forEach(test -> counts.merge(test.failure().stage(), 1, Integer::sum));
    return counts;
  }

  /** The failures, the most common cause first. */
  public List<Group> failuresByCause() {
    return with(TestStatus.FAILED).stream()
        .collect(
            Collectors.groupingBy(
                test -> Map.entry(test.failure().stage(), test.failure().cause())))
        .entrySet()
        .stream()
        .map(
            group ->
                new Group(group.getKey().getKey(), group.getKey().getValue(), group.getValue()))
        .sorted(
            Comparator.comparing((Group group) -> -group.tests().size())
                .thenComparing(Group::stage)
                .thenComparing(Group::cause))
        .toList();
  }
}

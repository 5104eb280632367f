package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.FailureStage;

/** A Fortran file that is a test by itself, steered by its comments and the files beside it. */
public final class FileTest implements TestCase {
  private static final Pattern FORTRAN_NAME =
      Pattern.compile("(?is).*\\.(f|for|ftn|fpp|f77|f90|f95|f03|f08|f18|f23)");
  private static final String SUPPORT_FOLDER = "/support/";

  private final String name;
  private final Path source;
  private final TestHeader header;

  private FileTest(String name, Path source) throws IOException {
    this.name = name;
    this.source = source;
    header = new TestHeader(source);
  }

  static boolean isFortran(Path file) {
    return FORTRAN_NAME.matcher(file.toString()).matches();
  }

  /** Every Fortran file below the folder, but for those that only serve other tests. */
  public static List<TestCase> discover(Path folder) throws IOException {
    List<FileTest> tests = new ArrayList<>();
    Set<Path> extraSources = new HashSet<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString();
        if (isFortran(file) && !("/" + name).contains(SUPPORT_FOLDER)) {
          FileTest test = new FileTest(name, file);
          tests.add(test);
          extraSources.addAll(test.extraSources());
          test.libraries().forEach(extraSources::addAll);
        }
      }
    }
    tests.removeIf(test -> extraSources.contains(test.source));
    return List.copyOf(tests);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Path source() {
    return source;
  }

  @Override
  public List<Path> fortranSources() {
    return Stream.concat(libraries().stream().flatMap(List::stream), sources().stream())
        .filter(FileTest::isFortran)
        .toList();
  }

  @Override
  public boolean suits(String processor) {
    List<String> named = header.words("processor");
    return named.contains(processor)
        || (named.stream().allMatch(word -> word.startsWith("-"))
            && !named.contains("-" + processor));
  }

  /** The words of the header comments that have this key. */
  public List<String> headerWords(String key) {
    return header.words(key);
  }

  @Override
  public void run(Toolchain given, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    Toolchain named = header.value("driver").map(given::withDriver).orElse(given);
    Toolchain tools = header.value("native").isPresent() ? named.withoutRunWith() : named;
    DataFiles.copy(besideTest(header.words("data-files")), workspace);
    List<String> link = new ArrayList<>(TestProgram.LINK);
    link.addAll(buildLibraries(tools, workspace));
    TestProgram program = new TestProgram(tools, workspace, sources(), flags());
    ExpectedMessages messages = ExpectedMessages.of(source);
    if (source.getFileName().toString().startsWith("bad_")) {
      checkRefusal(program, messages);
      return;
    }
    boolean runs = runs();
    String log = program.build(runs ? link : TestProgram.COMPILE_ONLY);
    requireTexts("message", log, FailureStage.MESSAGES);
    if (!messages.expected().isEmpty()) {
      messages.requirePresent(log);
      messages.requireNoOthers(log);
    }
    if (runs) {
      checkRun(program);
    }
    if (!tools.emulator().isEmpty()) {
      return; // What is optimised, and how, depends on the processor.
    }
    checkIr(tools, workspace);
    // What is optimised must not depend on the flags of the matrix.
    TestProgram alone =
        new TestProgram(tools.withFlags(List.of(), Overrides.NONE), workspace, sources(), flags());
    checkRemarks(alone);
    checkDump(alone);
  }

  private List<String> flags() {
    return RelativePaths.resolve(header.words("flags"), source.getParent());
  }

  private List<Path> sources() {
    return Stream.concat(extraSources().stream(), Stream.of(source)).toList();
  }

  private List<Path> extraSources() {
    return besideTest(header.words("sources"));
  }

  /** The sources of each shared library. */
  private List<List<Path>> libraries() {
    return header.values("shared-library").stream()
        .map(ByteText::words)
        .map(this::besideTest)
        .toList();
  }

  private List<Path> besideTest(List<String> files) {
    return files.stream().map(file -> source.resolveSibling(file).normalize()).toList();
  }

  /** Gives their files, each before those that it may use. A relative path needs no search path. */
  private List<String> buildLibraries(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    List<String> flags = new ArrayList<>(flags());
    flags.add(TestProgram.POSITION_INDEPENDENT);
    List<String> built = new ArrayList<>();
    for (List<Path> sources : libraries()) {
      require(!sources.isEmpty(), "shared-library names no source");
      String file =
          "./lib" + sources.get(0).getFileName().toString().replaceFirst("\\.\\w*$", "") + ".so";
      require(!built.contains(file), "two shared libraries have one name");
      List<String> goal = new ArrayList<>(List.of("-shared", "-o", file));
      goal.addAll(built);
      new TestProgram(tools, workspace, sources, flags).build(goal);
      built.add(0, file);
    }
    return built;
  }

  private Optional<Tolerance> ownTolerance() throws TestFailure {
    if (header.value("output-tolerance").isEmpty()) {
      return Optional.empty();
    }
    List<String> words = header.words("output-tolerance");
    require(
        (words.size() == 1 || words.size() == 2)
            && words.stream()
                .allMatch(word -> word.matches("(\\d{1,9}\\.?\\d*|\\.\\d+)([eE][-+]?\\d\\d?)?")),
        "output-tolerance is not RELATIVE [ABSOLUTE]");
    return Optional.of(
        new Tolerance(
            Double.parseDouble(words.get(0)),
            words.size() == 2 ? Double.parseDouble(words.get(1)) : 0));
  }

  private boolean runs() throws TestFailure {
    String action = header.value("action").orElse("run");
    require(action.equals("run") || action.equals("compile"), "action is neither run nor compile");
    return action.equals("run");
  }

  private void checkRefusal(TestProgram program, ExpectedMessages messages)
      throws TestFailure, IOException, InterruptedException {
    require(
        messages.expected().stream().anyMatch(CompilerMessage::isError)
            || header.value("message").isPresent(),
        "a bad_ test names no error");
    ExitStatus exit = program.attempt(TestProgram.COMPILE_ONLY);
    if (exit.status() == 0) {
      throw new TestFailure(FailureStage.MESSAGES, "the compiler accepted the program", exit.log());
    }
    TestFailure refusal = FailureCauses.ofBuild(exit.log(), exit.status());
    if (refusal.failure().stage() == FailureStage.CRASH
        || ExitStatus.signalName(exit.status()).isPresent()) {
      throw refusal;
    }
    messages.requirePresent(exit.log());
    requireTexts("message", exit.log(), FailureStage.MESSAGES);
    if (header.value("message").isEmpty()) {
      messages.requireNoOthers(exit.log());
    }
  }

  private void checkRun(TestProgram program) throws TestFailure, IOException, InterruptedException {
    Optional<Path> referenceFile = companion(".reference_output");
    Optional<ReferenceOutput> reference =
        referenceFile.isPresent()
            ? Optional.of(ReferenceOutput.read(referenceFile.get()))
            : Optional.empty();
    String stated = header.value("exit").orElse("0");
    require(stated.matches("\\d{1,3}"), "exit is not a number");
    int fallback = Integer.parseInt(stated);
    int status = reference.map(output -> output.status().orElse(fallback)).orElse(fallback);

    Path input = companion(".reference_input").orElse(Command.NO_INPUT);
    ExitStatus exit = program.execute(header.words("args"), variables(), input);
    if (exit.status() != status) {
      throw FailureCauses.ofRun(exit.status(), exit.errors(), exit.log());
    }
    requireTexts("stderr", exit.errors(), FailureStage.OUTPUT);
    requireTexts("stdout", exit.output(), FailureStage.OUTPUT);
    if (reference.isPresent()) {
      reference.get().check(exit.output(), ownTolerance().or(program.tools()::tolerance));
    }
  }

  /** The patterns describe what the compiler writes, so LLVM's optimiser stays off by default. */
  private void checkIr(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    IrPatterns patterns = IrPatterns.of(source);
    if (patterns.rules().isEmpty()) {
      return;
    }
    List<String> flags = Stream.concat(Stream.of("-O0"), flags().stream()).toList();
    new TestProgram(tools, workspace, List.of(source), flags)
        .build(List.of("-S", "-emit-llvm", "-o", "test.ll"));
    patterns.check(ByteText.read(workspace.folder().resolve("test.ll")));
  }

  private void checkRemarks(TestProgram program)
      throws TestFailure, IOException, InterruptedException {
    ExpectedRemarks remarks = ExpectedRemarks.of(source);
    if (!remarks.markers().isEmpty()) {
      remarks.check(program.build(List.of("-c", "-fdiagnostics-format=gnu")));
    }
  }

  private void checkDump(TestProgram program)
      throws TestFailure, IOException, InterruptedException {
    if (header.value("dump").isEmpty()) {
      return;
    }
    Pattern shown;
    try {
      shown = Pattern.compile(header.value("shows").orElse(""));
    } catch (PatternSyntaxException e) {
      throw new TestFailure(FailureStage.SETUP, "shows is no regular expression", e.getMessage());
    }
    String passes = String.join(",", header.words("dump"));
    String dump = program.output(List.of("-c", "-fdump-after=" + passes));
    new GoldenDump(dump.replace(ByteText.bytes(source.getParent() + "/"), ""), shown)
        .check(beside(".reference_dump"), program.tools().refreshesDumps());
  }

  private Map<String, String> variables() throws TestFailure {
    Map<String, String> variables = new TreeMap<>();
    for (String assignment : header.words("env")) {
      require(assignment.matches("[A-Za-z_]\\w*=.*"), "env is not NAME=VALUE");
      String[] parts = assignment.split("=", 2);
      variables.put(parts[0], parts[1]);
    }
    return variables;
  }

  private Optional<Path> companion(String suffix) {
    return Optional.of(beside(suffix)).filter(Files::exists);
  }

  private Path beside(String suffix) {
    String file = source.getFileName().toString();
    return source.resolveSibling(file.substring(0, file.lastIndexOf('.')) + suffix);
  }

  private void requireTexts(String key, String actual, FailureStage stage) throws TestFailure {
    for (String value : header.values(key)) {
      String text = ByteText.bytes(value);
      if (!actual.contains(text)) {
        throw new TestFailure(stage, key + " lacks a text", key + " lacks: " + text, actual);
      }
    }
  }

  private static void require(boolean wellFormed, String complaint) throws TestFailure {
    if (!wellFormed) {
      throw new TestFailure(FailureStage.SETUP, complaint, "");
    }
  }
}

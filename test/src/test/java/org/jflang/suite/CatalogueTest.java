package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.driver.Driver;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every message of include-specs/messages is drawn by a test in test/fortran, or by a situation
 * below that no single file can set up, or by a program of the table of constraints. The compiler
 * runs in this process.
 */
class CatalogueTest {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:note|remark|extension|advice|warning|forgivable|error|fatal) (\\w+).*?\\) \"(.*)\"(?: +#.*)?");
  private static final Pattern EXPECTS_MESSAGE =
      Pattern.compile("! ?(error|warning|message|remark):");
  private static final Pattern SHOWN =
      Pattern.compile(".*?: (?:error|warning|note|remark): (.*?)(?: \\[-W[\\w-]+\\])?");
  private static final Pattern CITING = Pattern.compile("\\w+ (\\w+).*\"  # (.*)");
  private static final Pattern RULE = Pattern.compile("\"ruleId\":\"([\\w-]+)\"");
  private static final int LEAST_INVALID_CASES = 300;
  private static final long STACK_BYTES = 256L << 20;

  private final Driver driver = new Driver();
  private final StringBuilder printed = new StringBuilder();
  @TempDir private Path root;
  private Path folder;

  @Test
  void everyMessageIsDrawn() throws InterruptedException, ExecutionException {
    FutureTask<List<String>> search = new FutureTask<>(this::undrawnMessages);
    new Thread(null, search, "deep", STACK_BYTES).start();
    assertEquals(List.of(), search.get(), "no test draws these messages");
  }

  /**
   * Each program of the table draws a message that cites its constraint, and each cited one has a
   * program.
   */
  @Test
  void constraintsAndMessagesAgree() throws IOException {
    Map<String, Set<String>> citing = citingMessages();
    Set<String> untested = new TreeSet<>(citing.keySet());
    List<String> unmet = new ArrayList<>();
    for (String row : constraintRows()) {
      String constraint = row.substring(0, row.indexOf(' '));
      untested.remove(constraint);
      if (Collections.disjoint(drawnBy(row), citing.getOrDefault(constraint, Set.of()))) {
        unmet.add(row);
      }
    }
    assertEquals(List.of(), unmet, "these draw no message that cites their constraint");
    untested.removeIf(clause -> !clause.startsWith("C"));
    assertEquals(Set.of(), untested, "the table has no program for these");
  }

  /** The names of the messages that cite each constraint or clause. */
  private static Map<String, Set<String>> citingMessages() throws IOException {
    Map<String, Set<String>> citing = new HashMap<>();
    for (Path spec : filesIn("include-specs/messages")) {
      for (Matcher entry :
          read(spec).lines().map(CITING::matcher).filter(Matcher::matches).toList()) {
        for (String cited : entry.group(2).split(", ", -1)) {
          citing
              .computeIfAbsent(cited, key -> new HashSet<>())
              .add(Diagnostic.flagName(entry.group(1)));
        }
      }
    }
    return citing;
  }

  private static List<String> constraintRows() throws IOException {
    return read(OwnSuite.ROOT.resolve("test/constraints/fortran2023.txt"))
        .lines()
        .filter(line -> !line.startsWith("#"))
        .toList();
  }

  /** The names of the messages that a row's program draws. */
  private List<String> drawnBy(String row) throws IOException {
    int start = printed.length();
    newFolder();
    compile(row.substring(row.indexOf(' ') + 1).replace("; ", "\n"), "-fdiagnostics-format=sarif");
    return RULE.matcher(printed.substring(start)).results().map(rule -> rule.group(1)).toList();
  }

  private List<String> undrawnMessages() throws IOException {
    Set<String> drawn = new HashSet<>();
    for (String row : constraintRows()) {
      drawn.addAll(drawnBy(row));
    }
    for (Path test : filesIn("test/fortran")) {
      String text = read(test);
      if (EXPECTS_MESSAGE.matcher(text).find()) {
        compileTest(test, text);
      }
    }
    breakModuleFiles();
    breakDumps();
    exceedLimits();
    boolean withheld = withholdFiles();
    List<String> shown =
        printed
            .toString()
            .lines()
            .map(SHOWN::matcher)
            .filter(Matcher::matches)
            .map(line -> line.group(1))
            .toList();
    List<String> missing = new ArrayList<>();
    for (Path spec : filesIn("include-specs/messages")) {
      for (String line : read(spec).lines().toList()) {
        Matcher entry = ENTRY.matcher(line);
        if (entry.matches()
            && !drawn.contains(Diagnostic.flagName(entry.group(1)))
            && shown.stream().noneMatch(patternOf(entry.group(2)).asMatchPredicate())) {
          missing.add(spec.getFileName() + ": " + entry.group(1));
        }
      }
    }
    if (!withheld) {
      missing.removeAll(List.of("modules.spec: unreadable", "source.spec: includeUnreadable"));
    }
    return missing;
  }

  @Test
  void thereAreEnoughInvalidCases() throws IOException {
    long cases = 0;
    for (Path test : filesIn("test/fortran")) {
      cases += read(test).lines().filter(line -> line.contains("! error:")).count();
    }
    assertTrue(cases >= LEAST_INVALID_CASES, cases + " cases");
  }

  private void compileTest(Path test, String text) throws IOException {
    newFolder();
    List<String> words = new ArrayList<>(List.of("-fdiagnostics-format=gnu"));
    if (!test.toString().matches(".*/(codegen|optimizations)/.*")) {
      words.add("-fsyntax-only");
    } else {
      words.add("-emit-flang-llvm");
    }
    words.addAll(header(text, "flags"));
    for (String source : header(text, "sources")) {
      if (!source.endsWith(".c")) {
        words.add(test.resolveSibling(source).toString());
      }
    }
    words.add(test.toString());
    run(header(text, "driver").stream().findFirst().orElse("jflang"), words);
  }

  private static List<String> header(String text, String key) {
    return text.lines()
        .filter(line -> line.startsWith("! " + key + ": "))
        .flatMap(line -> Arrays.stream(line.split(" +")).skip(2))
        .toList();
  }

  private void breakModuleFiles() throws IOException {
    newFolder();
    compile("module low\ntype t\nend type\nend\nmodule high\nuse low\ntype(t) x\nend");
    String high = read(folder.resolve("high.mod"));
    compile(
        "use high\nend",
        "--target="
            + (System.getProperty("os.arch").equals("aarch64") ? "x86_64" : "aarch64")
            + "-linux-gnu");
    compile("module low\ninteger i\nend");
    compile("use high\nend");
    Files.delete(folder.resolve("low.mod"));
    compile("use high\nend");
    Files.writeString(folder.resolve("mpi.mod"), "another compiler's\n");
    compile("use mpi\nend");
    for (String content :
        List.of(
            high, "text", high.replaceFirst("\\d+", "999"), high.substring(0, high.length() / 2))) {
      Files.writeString(folder.resolve("other.mod"), content);
      compile("use other\nend");
    }
    Files.createDirectories(folder.resolve("blocked.mod/inside"));
    compile("module blocked\nend");
  }

  /** False for the superuser, from whom no file can be withheld. */
  private boolean withholdFiles() throws IOException {
    newFolder();
    for (String name : List.of("secret.mod", "secret.inc")) {
      Files.setPosixFilePermissions(Files.createFile(folder.resolve(name)), Set.of());
    }
    compile("use secret\nend");
    compile("include 'secret.inc'\nend");
    return !Files.isReadable(folder.resolve("secret.inc"));
  }

  private void breakDumps() throws IOException {
    newFolder();
    compile("end", "-Hq,0,1", "-Wh,-qfile,p.f90");
    compile("end", "-Hq,0,1", "-Wh,-qfile,absent/p.qdbf");
  }

  private void exceedLimits() throws IOException {
    newFolder();
    compile("\u00ff\u00fee\0n\0d\0");
    compile("include 'p.f90'\nend");
    compile("x = " + "(".repeat(5000) + "1" + ")".repeat(5000) + "\nend");
    compile("#define f(x) x\ni = " + "f(".repeat(5000) + "1" + ")".repeat(5000) + "\nend", "-cpp");
    compile(
        "#define f(x) x x x x x x x x x x\ni = "
            + "f(".repeat(8)
            + "a".repeat(1000)
            + ")".repeat(8)
            + "\nend",
        "-cpp");
    try (RandomAccessFile sparse =
        new RandomAccessFile(folder.resolve("huge.inc").toFile(), "rw")) {
      sparse.setLength(SourceFiles.SIZE_LIMIT + 1L);
    }
    compile("include 'huge.inc'\nend");
  }

  private void newFolder() throws IOException {
    folder = Files.createTempDirectory(root, "case");
  }

  private void compile(String source, String... flags) throws IOException {
    Files.write(folder.resolve("p.f90"), ByteStrings.bytes(source + "\n"));
    run("jflang", Stream.concat(Stream.of(flags), Stream.of("-fsyntax-only", "p.f90")).toList());
  }

  private void run(String command, List<String> words) {
    Object host =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Host.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "read" -> read(folder.resolve((String) arguments[0]));
                  case "write" ->
                      write(folder.resolve((String) arguments[0]), (String) arguments[1]);
                  case "print", "printError" -> printed.append(arguments[0]);
                  case "showProgress" -> null;
                  case "startHelper" -> Optional.empty();
                  case "remove" -> Files.deleteIfExists(folder.resolve((String) arguments[0]));
                  default -> throw new UnsupportedOperationException(method.getName());
                });
    driver.run(
        new Request(
            OwnSuite.BIN.resolve(command),
            command,
            words,
            folder,
            Map.of(),
            LocalDateTime.of(2000, 1, 1, 0, 0)),
        (Host) host);
  }

  private static Path write(Path file, String content) {
    try {
      return Files.write(file, ByteStrings.bytes(content));
    } catch (IOException e) {
      throw new CommandError(e.getMessage());
    }
  }

  private static Pattern patternOf(String template) {
    return Pattern.compile(
        Arrays.stream(template.split("\\{\\w+}", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*")));
  }

  private static List<Path> filesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(OwnSuite.ROOT.resolve(folder))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String read(Path file) throws IOException {
    return ByteStrings.of(Files.readAllBytes(file));
  }
}

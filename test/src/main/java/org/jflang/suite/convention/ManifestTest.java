package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.FailureStage;

/**
 * A {@code run;SOURCES;XFAIL;...} line of a {@code tests.cmake} file. The test's options come from
 * its {@code dg-options} comments, less those that {@code optionFilter} does not match.
 */
public record ManifestTest(String name, List<Path> sources, boolean mustFail, Pattern optionFilter)
    implements TestCase {
  /** Source form, preprocessing, backslash, default kinds, storage, byte order and OpenMP. */
  public static final String PORTABLE_OPTIONS =
      "-f(fixed|free)-(form|line-length-\\w+)|-fd-lines-as-\\w+|-(no)?cpp|-[DU].+|-f(no-)?backslash"
          + "|-fdefault-\\w+-\\d+|-fno-automatic|-fconvert=.+|-fopenmp";

  private static final String MANIFEST = "tests.cmake";

  /** Options that a target selector follows do not match: they are for some machines only. */
  private static final Pattern OPTIONS =
      Pattern.compile("\\{\\s*dg-(?:additional-)?options\\s+(?:\\{\\s*)?\"([^\"]*)\"\\s*\\}");

  public static List<Path> manifests(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.endsWith(MANIFEST)).sorted().toList();
    }
  }

  public static List<TestCase> discover(Path folder, Pattern optionFilter) throws IOException {
    List<TestCase> tests = new ArrayList<>();
    for (Path manifest : manifests(folder)) {
      for (String line : ByteText.decodedLines(manifest)) {
        String[] fields = line.split(";", -1);
        if (fields.length > 2 && fields[0].equals("run") && !fields[1].isBlank()) {
          List<Path> sources =
              ByteText.words(fields[1]).stream().map(manifest::resolveSibling).toList();
          String name = folder.relativize(sources.get(0)).toString();
          tests.add(new ManifestTest(name, sources, fields[2].equals("xfail"), optionFilter));
        }
      }
    }
    return tests;
  }

  @Override
  public Path source() {
    return sources.get(0);
  }

  @Override
  public List<Path> fortranSources() {
    return sources.stream().filter(FileTest::isFortran).toList();
  }

  @Override
  public void run(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    List<String> options =
        OPTIONS
            .matcher(ByteText.read(source()))
            .results()
            .flatMap(comment -> ByteText.words(comment.group(1)).stream())
            .filter(optionFilter.asMatchPredicate())
            .toList();
    TestProgram program =
        new TestProgram(
            tools, workspace, sources, RelativePaths.resolve(options, source().getParent()));
    program.build(TestProgram.LINK);
    ExitStatus exit = program.execute(List.of(), Map.of(), Command.NO_INPUT);
    if (mustFail && exit.status() == 0) {
      throw new TestFailure(FailureStage.RUN, "the program should have failed", exit.log());
    }
    if (!mustFail && exit.status() != 0) {
      throw FailureCauses.ofRun(exit.status(), exit.errors(), exit.log());
    }
  }
}

package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What a suite needs that runs night after night. {@code test/driver/nightly.sh} has the rest. */
class NightlyTest extends MockSuite {
  @Test
  void vanishedTestIsNamedAndOneLeftOutIsNot() throws IOException {
    add("kept.f90", "run true");
    add("lost.f90", "run true");
    add("other.f90", "run true");
    run("--flags=-O0", "--flags=-O2");
    String baseline = saveResults("baseline.json");
    Files.delete(root.resolve("suite/lost.f90"));

    Invocation shard = run("--baseline", baseline, "--flags=-O0", "--shard=1/2");
    assertEquals(0, shard.status());
    assertHolds(shard.out(), "Vanished (1):\n        lost.f90\n");
    assertHolds(shard.out(), "Rows of the baseline that did not run (1):\n        [-O2]\n");
    assertHolds(Files.readString(root.resolve("out/report.html")), "<code>lost.f90</code>");
    assertFalse(run("--baseline", baseline, "--filter=kept").out().contains("Vanished"));
  }

  @Test
  void noteOnIeeeFlagsIsNoCause() throws IOException {
    add("a.f90", "run printf 'Warning: ieee_inexact is signaling\\n    3\\n' >&2; exit 3");
    add(
        "b.f90",
        "run echo 'Note: The following floating-point exceptions are signalling: IEEE_DENORMAL' >&2; exit 4");
    assertVerdicts("a.f90 run: N\nb.f90 run: exit status 4\n");
  }

  @Test
  void namedRowKeepsItsBaselineWhenItsFlagsChange() throws IOException {
    add("known.f90", "run false");
    run("--flags=-L/first");
    assertEquals(0, run("--flags=fast=-L/first", "--baseline", saveResults("plain.json")).status());
    String named = saveResults("named.json");
    assertEquals(0, run("--flags=fast=-L/second", "--baseline", named).status());
    assertEquals(1, run("--flags=-L/second", "--baseline", named).status());

    assertVerdicts("known.f90 [fast] run: exit status 1\n", "--failed", named);
    assertEquals("-L/first", results().tests().get(0).flags());
    assertEquals(2, run("--flags=a=-O0", "--flags=a=-O1").status());
  }

  @Test
  void relativePathsOfFlagsLeadToTheirFolders() throws IOException {
    add("near/inc/x.h", "");
    add("common/y.h", "");
    add("near/a.f90", "! flags: -Iinc -Ilater", "run echo $ARGS; exit 1");
    Path fromHere = Path.of("").toAbsolutePath().relativize(root.resolve("suite/near"));
    run("--flags=-Icommon -L" + fromHere);
    assertHolds(
        results().tests().get(0).failure().log(),
        "-I%1$s/common -L%2$s -I%1$s/near/inc -Ilater "
            .formatted(path("suite"), fromHere.toAbsolutePath()));
  }

  @Test
  void testsGetCopiesOfTheirData() throws IOException {
    add("mesh.dat", "7");
    add("tables/t.dat", "8");
    add(
        "a.f90",
        "! data-files: mesh.dat",
        "run [ $(cat mesh.dat tables/t.dat | tr -d '\\n') = 78 ] && echo 9 >mesh.dat");
    add("b.f90", "! data-files: absent.dat");
    assertVerdicts(
        "a.f90 ok\nb.f90 setup: cannot copy a data file\n", "--data", path("suite/tables"));
    assertEquals("7\n", Files.readString(root.resolve("suite/mesh.dat")));
    assertEquals(2, run("--data", path("absent")).status());
  }

  @Test
  void versionOfTheCompilerIsRecorded() throws IOException {
    add("a.f90", "run true");
    String compiler = Files.readString(root.resolve("fc"));
    script(
        "fc", compiler.replace("ARGS=\"$*\"", "[ $1 != --version ] || echo Mock 1\nARGS=\"$*\""));
    run();
    assertEquals("Mock 1", results().compilerVersion());
    String baseline = saveResults("baseline.json");
    assertFalse(run("--baseline", baseline).out().contains("another version"));
    script("fc", compiler);
    assertHolds(run("--baseline", baseline).out(), "another version");
  }

  @Test
  void realsMayDifferWithinTheTolerance() throws IOException {
    compared("count", "steps 1000", "steps 1001");
    compared("far", "1.0", "1.02");
    compared("forms", "(1.0D+00,-2.5) 1.000-100 .5", "( 1.001, -25.01E-1 ) 0.1001E-99 0.5");
    compared("nan", "1.0", "NaN");
    compared("noise", "x=0.0", "x=-3.0E-17");
    compared("word", "energy 1.0", "force 1.0");
    String beyond = " output: output differs from the reference by more than the tolerance\n";
    assertVerdicts(
        "count.f90%1$sfar.f90%1$sforms.f90 ok\nnan.f90%1$snoise.f90 ok\nword.f90%1$s"
            .formatted(beyond),
        "--tolerance=1e-2",
        "--absolute-tolerance=1e-15");
    assertVerdicts("noise.f90" + beyond, "--tolerance=1e-2", "--filter=noise");
    add("far.f90", "! output-tolerance: 0.05", "run echo 1.02");
    assertVerdicts("far.f90 ok\n", "--filter=far");
    assertEquals(2, run("--tolerance=-1").status());
  }

  @Test
  void reportShowsEachLineThatDiffers() throws IOException {
    compared("a", "1.0\n2.0\n3.0\n4.0", "1.5\\n2.0001\\n3.5\\nmore\\n4.0");
    run("--tolerance=1e-3");
    assertEquals(
        """
        line 1
        expected: "1.0"
             got: "1.5"
        line 3
        expected: "3.0"
             got: "3.5"
        line 4
        expected: no line
             got: "more"
        """,
        results().tests().get(0).failure().log());
  }

  private void compared(String name, String reference, String output) throws IOException {
    add(name + ".reference_output", reference);
    add(name + ".f90", "run printf '" + output + "\\n'");
  }
}

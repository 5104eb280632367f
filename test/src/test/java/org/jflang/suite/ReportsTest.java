package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class ReportsTest extends MockSuite {
  private static final String FAILS_ONCE =
      "run [ -e $STATE/seen ] || { touch $STATE/seen; exit 1; }";

  @Test
  void terminalGroupsFailuresByCause() throws IOException {
    add("a.f90", "compile echo \"$file:1:1: error: 'x' has rank 1\"; exit 1");
    add("b.f90", "compile echo \"$file:7:2: error: 'y' has rank 2\"; exit 1");
    add("c.f90", "run exit 3");
    add("d.f90", "run true");
    String expected =
        """
            2 compile: '*' has rank N
                SUITE/a.f90: a.f90:1: 'x' has rank 1
                and 1 more
            1 run: exit status 3
                SUITE/c.f90
        1 of 4 passed; 3 failed (compile 2, run 1)
        """;
    assertEquals(
        new Invocation(1, expected.replace("SUITE", path("suite")), ""), run("--examples=1"));
    assertHolds(run("--verbose").out(), "$ cd ");
    assertHolds(run("--progress").err(), "4/4, 3 failed");
  }

  @Test
  void onlyANewFailureIsARegression() throws IOException {
    add("breaks.f90", "run true");
    add("known.f90", "run false");
    add("mended.f90", "run false");
    add("wobbles.f90", "run true");
    run();
    String baseline = saveResults("baseline.json");

    add("mended.f90", "run true");
    add("wobbles.f90", FAILS_ONCE);
    Invocation better = run("--baseline", baseline);
    assertEquals(0, better.status());
    assertHolds(
        better.out(), "New passes (1):\n        mended.f90\nFlaky (1):\n        wobbles.f90");

    add("breaks.f90", "run false");
    add("wobbles.f90", "run false");
    Invocation worse = run("--baseline", saveResults("second.json"));
    assertEquals(1, worse.status());
    assertHolds(
        worse.out(), "New failures (1):\n        breaks.f90\nFlaky (1):\n        wobbles.f90");
    assertHolds(Files.readString(root.resolve("out/report.html")), "New failures (1)");
  }

  @Test
  void textOfTestsStaysTextInReports() throws Exception {
    add("a<b>&.f90", "run printf '<script>\"%%s\" \\001\\377 caf\\303\\251' >&2; exit 1");
    add("b.f90", FAILS_ONCE);
    run("--retries=1");
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(root.resolve("out/junit.xml").toFile());
    Element failure = (Element) xml.getElementsByTagName("failure").item(0);
    assertEquals("a<b>&.f90", ((Element) failure.getParentNode()).getAttribute("name"));
    assertEquals(
        "exit status 1: <script>\"%s\" ?\uFFFD caf\u00e9", failure.getAttribute("message"));
    assertEquals("1", xml.getDocumentElement().getAttribute("failures"));
    assertEquals(1, xml.getElementsByTagName("flakyFailure").getLength());
    String html = Files.readString(root.resolve("out/report.html"));
    assertHolds(html, "&lt;script&gt;");
    assertFalse(html.contains("<script>") || html.contains("<b>"));
  }

  @Test
  void commandReproducesTheFailure() throws IOException, InterruptedException {
    add("a $b.f90", "! env: BASE=40", "! args: \"it's\"", "run read n; exit $((BASE + n + ${#1}))");
    add("a $b.reference_input", "2");
    run();
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", results().tests().get(0).command());
    shell.environment().put("TMPDIR", root.toString());
    assertEquals(46, shell.start().waitFor());
  }
}

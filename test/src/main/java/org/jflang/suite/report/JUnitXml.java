package org.jflang.suite.report;

import java.math.BigDecimal;
import org.jflang.suite.result.Failure;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.TestResult;
import org.jflang.suite.result.TestStatus;

/** Results as CI systems read them: one test suite for each set of flags. */
public final class JUnitXml {
  private JUnitXml() {}

  public static String render(Results results) {
    Markup xml = new Markup();
    xml.line("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    xml.line(
        "<testsuites tests=\"%s\" failures=\"%s\">",
        results.tests().size(), results.with(TestStatus.FAILED).size());
    results.byRow().forEach((flags, part) -> addSuite(xml, flags, part));
    xml.line("</testsuites>");
    return xml.toString();
  }

  private static void addSuite(Markup xml, String flags, Results part) {
    String folder = part.folder();
    String suite = (folder.substring(folder.lastIndexOf('/') + 1) + " " + flags).strip();
    xml.line(
        "  <testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"0\" time=\"%s\">",
        suite,
        part.tests().size(),
        part.with(TestStatus.FAILED).size(),
        seconds(part.tests().stream().mapToLong(TestResult::milliseconds).sum()));
    for (TestResult test : part.tests()) {
      xml.line(
          "    <testcase classname=\"%s\" name=\"%s\" time=\"%s\">",
          suite, test.name(), seconds(test.milliseconds()));
      if (test.status() != TestStatus.PASSED) {
        Failure failure = test.failure();
        xml.line(
            "      <%1$s type=\"%2$s\" message=\"%3$s\">$ %4$s\n%5$s</%1$s>",
            test.failed() ? "failure" : "flakyFailure",
            failure.stage().label(),
            failure.message(),
            test.command(),
            test.bisection() == null
                ? failure.log()
                : "Bisection: " + test.bisection().finding() + "\n" + failure.log());
      }
      xml.line("    </testcase>");
    }
    xml.line("  </testsuite>");
  }

  private static String seconds(long milliseconds) {
    return BigDecimal.valueOf(milliseconds, 3).toPlainString();
  }
}

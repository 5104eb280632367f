package org.jflang.suite.report;

import java.io.PrintWriter;
import java.time.Duration;
import org.jflang.suite.result.TestResult;

/** A bar that redraws itself on a terminal's last line. */
public final class Progress {
  private static final int WIDTH = 30;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter terminal;
  private final int total;
  private final long start = System.nanoTime();
  private int done;
  private int failed;

  public Progress(PrintWriter terminal, int total) {
    this.terminal = terminal;
    this.total = total;
  }

  public void add(TestResult result) {
    done++;
    failed += result.failed() ? 1 : 0;
    int filled = WIDTH * done / total;
    Duration left = Duration.ofNanos((System.nanoTime() - start) / done * (total - done));
    terminal.printf(
        "%s[%s%s] %d/%d, %d failed, %d:%02d left",
        ERASE_LINE,
        "#".repeat(filled),
        ".".repeat(WIDTH - filled),
        done,
        total,
        failed,
        left.toMinutes(),
        left.toSecondsPart());
    terminal.flush();
  }

  public void erase() {
    terminal.print(ERASE_LINE);
    terminal.flush();
  }
}

package org.jflang.driver.llvm;

import java.util.List;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Quoting;
import org.jflang.driver.host.Host;

/** Runs a command's tools, or shows them under {@code -v} and {@code -###}. */
public final class Tools {
  private final Host host;
  private final Invocation invocation;

  public Tools(Host host, Invocation invocation) {
    this.host = host;
    this.invocation = invocation;
  }

  public boolean areShown() {
    return invocation.verbose || invocation.dryRun;
  }

  public void show(List<String> command) {
    if (areShown()) {
      host.printError(Quoting.commandLine(command, invocation.dryRun));
    }
  }

  boolean run(List<String> command, String input, String output) {
    show(command);
    return invocation.dryRun || host.run(command, input, output);
  }
}

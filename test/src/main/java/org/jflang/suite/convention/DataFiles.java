package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.FailureStage;

/** Gives a test its own copies of files and folders, so that it may change them. */
public final class DataFiles {
  private DataFiles() {}

  /** By a command, so that the line which repeats a failure has it. */
  public static void copy(List<Path> files, Workspace workspace)
      throws TestFailure, IOException, InterruptedException {
    if (files.isEmpty()) {
      return;
    }
    List<String> words =
        new ArrayList<>(List.of("sh", "-c", "cp -RL \"$@\" . && chmod -R u+w .", "cp"));
    files.forEach(file -> words.add(file.toAbsolutePath().toString()));
    ExitStatus exit = workspace.run(Command.tool(words));
    FailureCauses.requireWithinLimits(FailureStage.SETUP, exit);
    if (exit.status() != 0) {
      throw new TestFailure(
          FailureStage.SETUP,
          "cannot copy a data file",
          exit.log().lines().findFirst().orElse(""),
          exit.log());
    }
  }
}

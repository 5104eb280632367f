package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import org.jflang.suite.exec.Workspace;

/** A test that a convention found. */
public interface TestCase {
  String name();

  /** The file to open first when the test fails. */
  Path source();

  default boolean suits(String processor) {
    return true;
  }

  /** Returns if the test passes. */
  void run(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException;
}

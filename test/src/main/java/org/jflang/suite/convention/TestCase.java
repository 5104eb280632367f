package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jflang.suite.exec.Workspace;

/** A test that a convention found. */
public interface TestCase {
  String name();

  /** The file to open first when the test fails. */
  Path source();

  /** The Fortran files in the order of their compilation; empty if only a makefile knows them. */
  default List<Path> fortranSources() {
    return List.of();
  }

  default boolean suits(String processor) {
    return true;
  }

  /** Returns if the test passes. */
  void run(Toolchain tools, Workspace workspace)
      throws TestFailure, IOException, InterruptedException;
}

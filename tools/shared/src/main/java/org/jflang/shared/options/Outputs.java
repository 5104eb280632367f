package org.jflang.shared.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Where a compilation's files and text go. The compiler may run in a server, so it writes nothing
 * itself: the caller's process does, with its own streams and umask.
 */
public interface Outputs {
  /**
   * Replaces a file atomically, before returning. A relative path starts at the working directory.
   */
  void writeFile(Path file, byte[] content) throws IOException;

  /** Writes a byte string to standard output. */
  void print(String text);

  /** Writes a byte string to standard error. */
  void printError(String text);

  /** Tells that the time since the last such call went into a phase. */
  default void spentOn(String phase) {}

  /** Tells of one application of an optimisation, for the report of times. */
  default void applied(Optimization optimization) {}

  /** Tells which units {@code -fdump-procedure} has matched. */
  default void proceduresFound(List<String> names) {}

  /** Tells what the arguments of procedures stand for, by link name, for the dump of call plans. */
  default void argumentNames(Map<String, List<String>> names) {}
}

package org.jflang.driver.host;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/**
 * What the launcher does for the driver, in the caller's directory and with its environment, umask
 * and streams. Names and contents are byte strings, and {@code -} is a standard stream. A step that
 * the system refuses throws {@link CommandError}. Several threads may ask for steps at once.
 */
public interface Host {
  void print(String text);

  void printError(String text);

  /** Shows a passing line on standard error, if that is a terminal and the command is slow. */
  void showProgress(String text);

  String read(String file);

  /** Replaces a file atomically. */
  void write(String file, String content);

  /** Removes an outdated regular file, unless the command has failed to write or lost a tool. */
  void remove(String file);

  /** The path of a file that is removed when the command ends. */
  String temporary(String name);

  /**
   * Runs a tool and tells whether it succeeded.
   *
   * @param input its standard input; if empty, it has the caller's
   * @param output the file that follows {@code -o}, which is replaced only if the tool succeeds
   */
  boolean run(List<String> command, String input, String output);

  /** The standard output of a tool; empty if it failed. */
  String capture(List<String> command, String input);

  /**
   * Has the LLVM worker write an object file.
   *
   * @param options LLVM's own
   * @return empty on success, {@link #WORKER_LOST}, or LLVM's objection to the IR
   */
  String emit(String worker, List<String> options, String output, List<String> request);

  /** The result of {@link #emit} when the worker crashed or could not start. */
  String WORKER_LOST = "lost";

  /** Starts the worker for the next {@link #emit}. It only saves time. */
  default void prepare(String worker, List<String> options) {}

  /** Runs work on a further thread of the compiler, if the caller's limits leave room for one. */
  default Optional<Future<?>> startHelper(Runnable work) {
    return Optional.empty();
  }
}

package org.jflang.suite.exec;

import java.util.Optional;

/**
 * How a command ended.
 *
 * @param status as a shell gives it: 128 + N after signal N
 * @param exceeded the limit for which the command was killed
 */
public record ExitStatus(int status, String output, String errors, Optional<String> exceeded) {
  private static final int SIGNAL_BASE = 128;

  /** The name of the fatal signal that the status stands for. */
  public static Optional<String> signalName(int status) {
    return Optional.ofNullable(
        switch (status - SIGNAL_BASE) {
          case 4 -> "SIGILL";
          case 5 -> "SIGTRAP";
          case 6 -> "SIGABRT";
          case 7 -> "SIGBUS";
          case 8 -> "SIGFPE";
          case 9 -> "SIGKILL";
          case 11 -> "SIGSEGV";
          default -> null;
        });
  }

  public String log() {
    return output + errors;
  }
}

package org.jflang.driver.host;

/** A fault of the command or its surroundings, not of the source. The message is a byte string. */
public final class CommandError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CommandError(String message) {
    super(message, null, false, false);
  }

  /** The line that reports it for a command of this name. */
  public String line(String command) {
    return command + ": error: " + getMessage() + "\n";
  }
}

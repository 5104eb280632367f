package org.jflang.driver.host;

/** A fault of the command or its surroundings, not of the source. The message is a byte string. */
public final class CommandError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CommandError(String message) {
    super(message, null, false, false);
  }
}

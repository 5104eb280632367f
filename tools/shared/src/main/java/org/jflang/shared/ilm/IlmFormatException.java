package org.jflang.shared.ilm;

/** Text that is not a well-formed ILM module. The message is for the user. */
public final class IlmFormatException extends Exception {
  private static final long serialVersionUID = 1;

  IlmFormatException(String message) {
    super(message);
  }

  IlmFormatException(String message, Throwable cause) {
    super(message, cause);
  }
}

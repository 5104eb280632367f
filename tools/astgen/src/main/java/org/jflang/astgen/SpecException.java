package org.jflang.astgen;

/** A fault in a spec, with its file, line and column. */
public final class SpecException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  SpecException(SpecToken at, String problem) {
    super(at.file() + ":" + at.line() + ":" + at.column() + ": error: " + problem);
  }
}

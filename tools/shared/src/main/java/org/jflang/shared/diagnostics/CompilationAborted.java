package org.jflang.shared.diagnostics;

/** Ends a compilation after a fatal message, which has already been reported. */
public final class CompilationAborted extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CompilationAborted() {
    super(null, null, false, false);
  }
}

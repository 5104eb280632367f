package org.jflang.flang1.source;

import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;

/** Turns a source file into logical statements. */
public final class SourceReader {
  private SourceReader() {}

  /** Starts on a file that the caller has entered in {@code files}. */
  public static SourceReader open(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    return new SourceReader();
  }

  /** The text that {@code -E} writes. */
  public static byte[] preprocess(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    throw new UnsupportedOperationException();
  }

  /** The text that {@code -E -dM} writes: the macros defined at the end of the file. */
  public static byte[] listMacros(
      SourceFile file, Options options, SourceFiles files, Diagnostics diagnostics) {
    throw new UnsupportedOperationException();
  }

  /** The next statement, or null after the last. */
  public Statement next() {
    throw new UnsupportedOperationException();
  }
}

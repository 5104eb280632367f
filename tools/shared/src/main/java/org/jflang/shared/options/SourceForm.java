package org.jflang.shared.options;

/** The layout of a source file. */
public enum SourceForm {
  FIXED,
  FREE
}

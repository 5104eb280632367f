package org.jflang.flang1.source;

/** A sequence of lines. */
interface Lines {
  /** The next line, or null after the last. */
  Line next();
}

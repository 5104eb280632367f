package org.jflang.flang1.source;

/** A sequence of lines. */
interface LineSource {
  /** The next line, or null after the last. */
  Line next();
}

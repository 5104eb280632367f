package org.jflang.suite.exec;

/** What one test may use: time for all of its commands together, and memory at any moment. */
public record ResourceLimits(double seconds, long memoryMegabytes) {
  /** Stops a program that prints in an endless loop before it fills the disk. */
  static final long OUTPUT_MEGABYTES = 64;
}

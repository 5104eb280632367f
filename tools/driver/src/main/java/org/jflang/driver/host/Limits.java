package org.jflang.driver.host;

import java.util.Optional;

/** What the launcher makes of the caller's limits; see its {@code ulimits.c}. */
public final class Limits {
  /** The most threads that compile at a time. */
  public static final int THREADS = Integer.getInteger("jflang.threads", Integer.MAX_VALUE);

  /** Expressions are walked recursively, and generated code nests them deeply. */
  static final long STACK_BYTES = Long.getLong("jflang.stack", 256) << 20;

  private Limits() {}

  /** The command that has bounded the heap and the stacks, such as {@code ulimit -v}. */
  public static Optional<String> onMemory() {
    return Optional.ofNullable(System.getProperty("jflang.ulimit")).map(flag -> "ulimit " + flag);
  }
}

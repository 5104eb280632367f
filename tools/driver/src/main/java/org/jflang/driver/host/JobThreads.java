package org.jflang.driver.host;

/** Makes the threads on which the compiler runs. */
public final class JobThreads {
  /** Expressions are walked recursively, and generated code nests them deeply. */
  private static final long STACK_BYTES = 256L << 20;

  private JobThreads() {}

  public static Thread create(Runnable work) {
    Thread thread = new Thread(null, work, "job", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}

package org.jflang.driver.host;

/** Makes the threads on which the compiler runs. */
public final class JobThreads {
  private JobThreads() {}

  public static Thread create(Runnable work) {
    Thread thread = new Thread(null, work, "job", Limits.STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}

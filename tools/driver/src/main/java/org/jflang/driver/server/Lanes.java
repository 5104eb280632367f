package org.jflang.driver.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jflang.driver.host.JobThreads;

/**
 * The threads of commands and their helpers. Reusing them saves time, and counting them keeps Java
 * within the caller's limits on memory and processes.
 */
final class Lanes {
  private static final long IDLE_SECONDS = 10;

  /**
   * A thread that listens to a launcher, and one that compiles. Each runs only while it is used.
   */
  record Lane(ExecutorService listener, ExecutorService compiler) {}

  private final int capacity;
  private final Deque<Lane> free = new ArrayDeque<>();
  private int takenCount;

  Lanes(int capacity) {
    this.capacity = capacity;
  }

  /** Waits at most this long for one, besides those whose commands are stuck. */
  synchronized Optional<Lane> await(int stuckCount, long millis) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (takenCount - stuckCount >= capacity) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        return Optional.empty();
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return Optional.of(take());
  }

  /** A helper leaves a lane for other commands. */
  synchronized Optional<Future<?>> startHelper(Runnable work) {
    if (takenCount + 1 >= capacity) {
      return Optional.empty();
    }
    Lane lane = take();
    Runnable helper =
        () -> {
          try {
            work.run();
          } finally {
            release(lane);
          }
        };
    try {
      return Optional.of(lane.compiler().submit(helper));
    } catch (OutOfMemoryError noThread) {
      discard();
      return Optional.empty();
    }
  }

  synchronized Lane take() {
    takenCount++;
    return free.isEmpty()
        ? new Lane(executor(Lanes::listenerThread), executor(JobThreads::create))
        : free.pop();
  }

  synchronized void release(Lane lane) {
    free.push(lane);
    discard();
  }

  /** Gives up a lane that is unfit for further work. */
  synchronized void discard() {
    takenCount--;
    notifyAll();
  }

  private static Thread listenerThread(Runnable work) {
    Thread thread = new Thread(work, "session");
    thread.setDaemon(true);
    return thread;
  }

  private static ExecutorService executor(ThreadFactory threads) {
    return new ThreadPoolExecutor(
        0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
  }
}

package org.jflang.driver.job;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jflang.driver.host.Host;

/**
 * Runs a list of tasks on several threads. A free thread takes the first task whose prerequisites
 * have released it. Prerequisites stand earlier in the list, so the first unfinished task can
 * always run, and any other may wait for its turn.
 */
final class Schedule {
  /** A task's place in the schedule. */
  final class Slot {
    private final int index;
    private final Consumer<Slot> task;
    private final List<Slot> dependents = new ArrayList<>();
    private int awaited;
    private Runnable ending;

    private Slot(int index, Consumer<Slot> task) {
      this.index = index;
      this.task = task;
    }

    /** Lets the tasks that wait for this one start, though it has not finished. */
    void release() {
      synchronized (lock) {
        for (Slot dependent : dependents) {
          dependent.awaited--;
          ready.set(dependent.index, dependent.awaited == 0);
        }
        dependents.clear();
        lock.notifyAll();
      }
    }

    /** Whether all earlier tasks have ended. */
    boolean hasTurn() {
      synchronized (lock) {
        return turn == index;
      }
    }

    void awaitTurn() {
      synchronized (lock) {
        while (turn != index) {
          if (failure != null) {
            throw new CancellationException();
          }
          pause();
        }
      }
    }

    /** Sets what to do once this task and all earlier ones have finished. */
    void endWith(Runnable action) {
      ending = action;
    }
  }

  private final Object lock = new Object();
  private final List<Slot> slots = new ArrayList<>();
  private final BitSet ready = new BitSet();
  private final BitSet finished = new BitSet();
  private int startedCount;
  private int turn;
  private Throwable failure;

  Slot add(List<Slot> prerequisites, Consumer<Slot> task) {
    Slot slot = new Slot(slots.size(), task);
    slot.awaited = prerequisites.size();
    prerequisites.forEach(prerequisite -> prerequisite.dependents.add(slot));
    ready.set(slot.index, slot.awaited == 0);
    slots.add(slot);
    return slot;
  }

  /** Returns when all threads have ended, and throws what a task has thrown. */
  void run(int threadCount, Host host) {
    List<Future<?>> helpers = new ArrayList<>();
    for (int count = 1; count < Math.min(threadCount, slots.size()); count++) {
      host.startHelper(this::work).ifPresent(helpers::add);
    }
    work();
    try {
      for (Future<?> helper : helpers) {
        helper.get();
      }
    } catch (InterruptedException e) {
      throw interruption();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure instanceof Error error) {
      throw error;
    }
  }

  private void work() {
    try {
      for (Slot slot = take(); slot != null; slot = take()) {
        slot.task.accept(slot);
        slot.release();
        finish(slot);
      }
    } catch (RuntimeException | Error e) {
      synchronized (lock) {
        failure = failure == null ? e : failure;
        lock.notifyAll();
      }
    }
  }

  /** Null when there is no more to do. */
  private Slot take() {
    synchronized (lock) {
      while (failure == null && startedCount < slots.size()) {
        int next = ready.nextSetBit(turn);
        if (next >= 0) {
          ready.clear(next);
          startedCount++;
          return slots.get(next);
        }
        pause();
      }
      return null;
    }
  }

  private void finish(Slot slot) {
    synchronized (lock) {
      finished.set(slot.index);
      for (; finished.get(turn); turn++) {
        Optional.ofNullable(slots.get(turn).ending).ifPresent(Runnable::run);
      }
      lock.notifyAll();
    }
  }

  @SuppressWarnings("WaitNotInLoop") // its callers loop
  private void pause() {
    try {
      lock.wait();
    } catch (InterruptedException e) {
      throw interruption();
    }
  }

  private static CancellationException interruption() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted");
  }
}

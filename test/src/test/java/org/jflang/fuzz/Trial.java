package org.jflang.fuzz;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.driver.host.JobThreads;

/** Gives inputs to a subject, with a limit on its time. */
final class Trial implements AutoCloseable {
  private static final int MOST_REPAIRS = 4;
  private static final Duration PROCESSOR_TIME = Duration.ofSeconds(8);

  /** An input, and what it made the subject throw. */
  record Finding(String input, Throwable fault) {
    /** The same for findings that probably have one cause. */
    String cause() {
      return fault.getClass().getSimpleName()
          + Stream.of(fault.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("org.jflang."))
              .limit(fault instanceof VirtualMachineError || isHang() ? 1 : 4)
              .map(frame -> "-" + frame.getMethodName().replaceAll("\\W", ""))
              .collect(Collectors.joining());
    }

    boolean isHang() {
      return fault instanceof TimeoutException;
    }
  }

  private final Subject subject;
  private final Thread worker = Thread.currentThread();
  private final TimeoutException hang = new TimeoutException("the reader hangs");
  private final ScheduledExecutorService watch =
      Executors.newSingleThreadScheduledExecutor(JobThreads::create);
  private volatile long deadline = Long.MAX_VALUE;
  private long inputs;
  private long accepted;

  /** For use on this thread, which needs the stack of the compiler's own threads. */
  @SuppressWarnings("FutureReturnValueIgnored") // The watch lasts until close().
  Trial(Subject subject) {
    this.subject = subject;
    watch.scheduleWithFixedDelay(this::stopIfHanging, 1, 1, TimeUnit.SECONDS);
  }

  /** Most edits are refused, which keeps the others from later passes; so they are taken back. */
  Optional<Finding> run(Mutant mutant) {
    List<Integer> refused = new ArrayList<>();
    for (int repairs = 0; ; repairs++) {
      Optional<Finding> finding = run(mutant.text(), refused);
      if (finding.isPresent() || repairs == MOST_REPAIRS || !mutant.repair(refused)) {
        return finding;
      }
      refused.clear();
    }
  }

  private Optional<Finding> run(String input, List<Integer> refused) {
    deadline = processorTime() + PROCESSOR_TIME.toNanos();
    try {
      Verdict verdict = subject.read(input);
      refused.addAll(verdict.refusedLines());
      if (verdict.accepted()) {
        accepted++;
      }
      inputs++;
      return Optional.empty();
    } catch (Throwable fault) {
      return Optional.of(new Finding(input, deadline == Long.MAX_VALUE ? hang : fault));
    } finally {
      deadline = Long.MAX_VALUE;
    }
  }

  /** Near 0 or 1, it shows that the inputs do not test the reader. */
  double acceptedShare() {
    return (double) accepted / inputs;
  }

  /** Removes every line but the first that the finding does not need. */
  Finding reduce(Finding finding) {
    if (finding.isHang() || finding.fault() instanceof VirtualMachineError) {
      return finding;
    }
    Finding smallest = finding;
    List<String> lines = List.of(finding.input().split("\n", -1));
    for (int size = lines.size() / 2; size > 0; size -= Math.max(1, size / 2)) {
      for (int end = lines.size(); end > size; end -= size > 3 ? size : 1) {
        List<String> rest = new ArrayList<>(lines);
        rest.subList(end - size, Math.min(end, rest.size())).clear();
        Optional<Finding> same =
            run(String.join("\n", rest), new ArrayList<>())
                .filter(found -> found.cause().equals(finding.cause()));
        if (same.isPresent()) {
          smallest = same.get();
          lines = rest;
          end = Math.min(end, lines.size() + 1);
        }
      }
    }
    return smallest;
  }

  @Override
  public void close() {
    watch.shutdownNow();
  }

  private long processorTime() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId());
  }

  @SuppressWarnings({"deprecation", "removal"}) // Nothing else ends a call that hangs.
  private void stopIfHanging() {
    if (processorTime() > deadline) {
      deadline = Long.MAX_VALUE;
      hang.setStackTrace(worker.getStackTrace());
      worker.stop();
    }
  }
}

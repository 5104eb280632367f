package org.jflang.suite;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.jflang.suite.convention.ByteText;
import org.jflang.suite.convention.TestFailure;
import org.jflang.suite.convention.Toolchain;
import org.jflang.suite.exec.ResourceLimits;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.Failure;
import org.jflang.suite.result.FailureStage;
import org.jflang.suite.result.TestId;
import org.jflang.suite.result.TestResult;
import org.jflang.suite.result.TestStatus;

/**
 * Runs jobs side by side.
 *
 * @param retries how often a test that fails is tried again
 */
record TestRunner(
    Toolchain tools, ResourceLimits limits, int parallelism, ToIntFunction<TestId> retries) {
  private static final int CLEANUP_SECONDS = 30;

  /** Gets each result as it arrives, on the calling thread. */
  interface Listener {
    void finished(TestResult result) throws IOException;
  }

  /** An interruption of the calling thread kills the running tests, and drops their results. */
  void run(List<TestJob> jobs, Listener listener) throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(parallelism);
    try {
      CompletionService<TestResult> finished = new ExecutorCompletionService<>(pool);
      int count = jobs.stream().map(job -> finished.submit(() -> judge(job))).toList().size();
      for (int received = 0; received < count; received++) {
        listener.finished(finished.take().get());
      }
    } catch (ExecutionException e) {
      throw new IOException("cannot run a test: " + e.getCause(), e);
    } finally {
      pool.shutdownNow();
      pool.awaitTermination(CLEANUP_SECONDS, TimeUnit.SECONDS);
    }
  }

  private TestResult judge(TestJob job) throws IOException, InterruptedException {
    TestResult first = attempt(job);
    for (int left = first.failed() ? retries.applyAsInt(job.id()) : 0; left > 0; left--) {
      if (!attempt(job).failed()) {
        return first.asFlaky();
      }
    }
    return first;
  }

  private TestResult attempt(TestJob job) throws IOException, InterruptedException {
    try (Workspace workspace = new Workspace(limits)) {
      Failure failure = null;
      try {
        job.test().run(tools.withFlags(ByteText.words(job.flags())), workspace);
      } catch (TestFailure e) {
        failure = e.failure();
      } catch (IOException e) {
        failure =
            new Failure(FailureStage.SETUP, "cannot use a file of the test", e.toString(), "");
      }
      return new TestResult(
          job.test().name(),
          job.flags(),
          job.test().source().toString(),
          failure == null ? TestStatus.PASSED : TestStatus.FAILED,
          workspace.elapsedMilliseconds(),
          failure,
          failure == null ? null : workspace.reproduction());
    }
  }
}

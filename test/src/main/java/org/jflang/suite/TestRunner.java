package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.jflang.suite.Bisector.Attempt;
import org.jflang.suite.convention.ByteText;
import org.jflang.suite.convention.DataFiles;
import org.jflang.suite.convention.Overrides;
import org.jflang.suite.convention.RelativePaths;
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
 * @param suite where a relative path in the flags is sought after the current folder
 * @param data what is copied into the folder of each test
 * @param retries how often a test that fails is tried again
 * @param bisects whether a failure is traced to an optimisation
 */
record TestRunner(
    Toolchain tools,
    Path suite,
    List<Path> data,
    ResourceLimits limits,
    int parallelism,
    ToIntFunction<TestId> retries,
    boolean bisects) {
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
    Attempt attempt = attempt(job, Overrides.NONE);
    TestResult first = attempt.result();
    for (int left = first.failed() ? retries.applyAsInt(job.id()) : 0; left > 0; left--) {
      if (!attempt(job, Overrides.NONE).result().failed()) {
        return first.asFlaky();
      }
    }
    return attempt.failed() && bisects
        ? first.with(
            new Bisector(overrides -> attempt(job, overrides), job.test().fortranSources())
                .search())
        : first;
  }

  private Attempt attempt(TestJob job, Overrides overrides)
      throws IOException, InterruptedException {
    List<String> flags =
        RelativePaths.resolve(ByteText.words(job.row().flags()), Path.of(""), suite);
    try (Workspace workspace = new Workspace(limits)) {
      Failure failure = null;
      try {
        DataFiles.copy(data, workspace);
        job.test().run(tools.withFlags(flags, overrides), workspace);
      } catch (TestFailure e) {
        failure = e.failure();
      } catch (IOException e) {
        failure =
            new Failure(FailureStage.SETUP, "cannot use a file of the test", e.toString(), "");
      }
      TestResult result =
          new TestResult(
              job.test().name(),
              job.row().name(),
              job.row().flags(),
              job.test().source().toString(),
              failure == null ? TestStatus.PASSED : TestStatus.FAILED,
              workspace.elapsedMilliseconds(),
              failure,
              failure == null ? null : workspace.reproduction(),
              null);
      return new Attempt(result, ByteText.readable(workspace.toolLog()));
    }
  }
}

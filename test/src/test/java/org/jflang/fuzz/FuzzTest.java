package org.jflang.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.jflang.driver.host.JobThreads;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A short run of each fuzz target without Jazzer. The same tests give the same inputs. */
class FuzzTest {
  private static final int SOURCES = 40;

  @ParameterizedTest
  @CsvSource({"source, 40", "module, 200", "ilm, 200", "spec, 30", "request, 200"})
  void everyInputGetsAnAnswerOrAMessage(String name, int inputs)
      throws InterruptedException, ExecutionException {
    FutureTask<Double> run = new FutureTask<>(() -> acceptedShare(name, inputs));
    JobThreads.create(run).start();
    double accepted = run.get();
    assertTrue(accepted > 0 && accepted < 1, "the share of accepted inputs is " + accepted);
  }

  private static double acceptedShare(String name, int inputs) throws IOException {
    Subject subject = Subject.named(name, someSources());
    Mutator mutator = new Mutator(subject);
    Random random = new Random(1);
    try (Trial trial = new Trial(subject)) {
      for (int i = 0; i < inputs; i++) {
        trial
            .run(mutator.make(mutator.recipe(random.nextInt(), random)))
            .map(trial::reduce)
            .ifPresent(finding -> fail(finding.input(), finding.fault()));
      }
      return trial.acceptedShare();
    }
  }

  private static List<String> someSources() throws IOException {
    List<String> all = MemoryCompiler.sources();
    return IntStream.range(0, SOURCES).mapToObj(i -> all.get(i * all.size() / SOURCES)).toList();
  }
}

package org.jflang.fuzz;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jflang.shared.text.ByteStrings;

/** What Jazzer calls. The bytes that it breeds by coverage are a {@link Mutator}'s recipe. */
public final class JazzerEntry {
  private static final Set<String> causes = new HashSet<>();
  private static Mutator mutator;
  private static Trial trial;
  private static Path findings;

  private JazzerEntry() {}

  /** Takes the subject's name and the folder of {@code test/fuzz/run}. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    Subject subject = Subject.named(arguments[0], MemoryCompiler.sources());
    mutator = new Mutator(subject);
    trial = new Trial(subject);
    findings = Path.of(arguments[1], "findings");
    Random random = new Random();
    for (int seed = 0; seed < subject.seeds().size(); seed++) {
      int[] recipe = mutator.recipe(seed, random);
      ByteBuffer bytes = ByteBuffer.allocate(recipe.length * Integer.BYTES);
      bytes.asIntBuffer().put(recipe);
      Files.write(Path.of(arguments[1], "corpus", "seed" + seed), bytes.array());
    }
  }

  public static void fuzzerTestOneInput(byte[] bytes) throws Throwable {
    IntBuffer numbers = ByteBuffer.wrap(bytes).asIntBuffer();
    int[] recipe = new int[Math.max(1, numbers.remaining())];
    numbers.get(recipe, 0, numbers.remaining());
    Optional<Trial.Finding> finding = trial.run(mutator.make(recipe));
    if (finding.isPresent() && causes.add(finding.get().cause())) {
      save(trial.reduce(finding.get()));
      throw finding.get().fault();
    }
  }

  public static void fuzzerTearDown() {
    System.err.printf(Locale.ROOT, "stat::accepted_inputs: %.0f%%%n", 100 * trial.acceptedShare());
  }

  private static void save(Trial.Finding finding) throws IOException {
    StringWriter trace = new StringWriter();
    finding.fault().printStackTrace(new PrintWriter(trace));
    Files.write(findings.resolve(finding.cause() + ".input"), ByteStrings.bytes(finding.input()));
    Files.writeString(findings.resolve(finding.cause() + ".trace"), trace.toString());
  }
}

package org.jflang.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jflang.flang2.Flang2;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmVerifier;
import org.jflang.shared.options.Options;

/** Fortran in either form, through the preprocessor and both stages. */
final class SourceSubject implements Subject {
  private static final String SETTINGS =
      """
      -g -g -O2 -O3 -Ofast -fcheck=all -fcheck=all -fopenmp -fopenmp -cpp -cpp -E -Mfixed -Mfree
      -i8 -r8 -Wall -Wextra -Mstandard -fpermissive -fpermissive -Mdlines -Mbackslash -Mextend
      -Msave -frecursive -finit-real=snan -finit-integer=7 -ffpe-trap=invalid -stdpar=multicore
      -fdump=ast,std,shd,ilm -fdump-after=all -fdump-html
      """;

  private final MemoryCompiler compiler = new MemoryCompiler();
  private final List<String> seeds;

  SourceSubject(List<String> sources) throws IOException {
    seeds = sources;
  }

  @Override
  public List<String> seeds() {
    return seeds;
  }

  @Override
  public int mostEdits() {
    return 15;
  }

  @Override
  public List<String> settings() {
    return List.of(SETTINGS.strip().split("\\s", -1));
  }

  @Override
  public Verdict read(String source) {
    MemoryCompiler.Run run = compiler.start(source);
    if (source.lines().findFirst().orElseThrow().contains(" -E")) {
      preprocess(run);
      return new Verdict(!run.diagnostics.hasErrors(), List.of());
    }
    Optional<IlmModule> ilm = run.compile();
    if (ilm.isEmpty() != run.diagnostics.hasErrors()) {
      throw new AssertionError("there must be either code or an error");
    }
    run.flang1.finishDumps(ilm.map(module -> translate(module, run.options)).orElse(""));
    return new Verdict(
        ilm.isPresent(),
        run.diagnostics.all().stream()
            .filter(message -> message.severity().isError())
            .map(message -> run.files.locate(message.position()).line() - 1)
            .toList());
  }

  private static void preprocess(MemoryCompiler.Run run) {
    try {
      run.flang1.preprocess(false);
    } catch (CompilationAborted reported) {
      // A fatal message is a proper refusal.
    }
  }

  private static String translate(IlmModule ilm, Options options) {
    List<String> faults = IlmVerifier.check(ilm);
    if (!faults.isEmpty()) {
      throw new AssertionError("the ILM is not valid: " + faults.get(0));
    }
    return Flang2.compile(ilm, options);
  }
}

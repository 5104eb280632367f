package org.jflang.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.Request;
import org.jflang.flang1.Flang1;
import org.jflang.flang1.modfile.ModuleCache;
import org.jflang.flang2.Flang2;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Personality;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Takes a folder of self-contained sources up to each stage, in a JVM set up like the server's. */
@State(Scope.Benchmark)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class FrontEnd {
  /** JMH reports its field per second. Comments and blank lines count. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Progress {
    public long lines;
  }

  private record Source(String name, byte[] content, long lineCount, Options options) {}

  private static final class Discard implements Outputs {
    @Override
    public void writeFile(Path file, byte[] content) {}

    @Override
    public void print(String text) {}

    @Override
    public void printError(String text) {}
  }

  @Param("target/dist")
  public String installation;

  @Param("test/bench/run")
  public String folder;

  private final List<Source> sources = new ArrayList<>();
  private final ModuleCache modules = new ModuleCache();

  @Setup
  public void readSources() throws IOException {
    Path command = Path.of(installation, "bin/jflang").toAbsolutePath();
    Path directory = Path.of(folder).toAbsolutePath();
    Request request =
        new Request(command, "jflang", List.of(), directory, Map.of(), LocalDateTime.MIN);
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.sorted().toList()) {
        Language language = Language.ofFile(file.toString());
        if (language.isFortran()) {
          byte[] content = Files.readAllBytes(file);
          Options options = new Settings(Personality.STANDARD, request).options(language);
          long lineCount = ByteStrings.of(content).lines().count();
          sources.add(new Source(file.toString(), content, lineCount, options));
        }
      }
    }
  }

  @Benchmark
  public void parse(Progress progress, Blackhole results) {
    run(progress, results, (flang1, options) -> flang1.moduleNeeds());
  }

  @Benchmark
  public void check(Progress progress, Blackhole results) {
    run(progress, results, (flang1, options) -> flang1.check());
  }

  @Benchmark
  public void toIlm(Progress progress, Blackhole results) {
    run(progress, results, (flang1, options) -> flang1.compile());
  }

  @Benchmark
  public void toIr(Progress progress, Blackhole results) {
    run(
        progress,
        results,
        (flang1, options) -> flang1.compile().map(ilm -> Flang2.compile(ilm, options)));
  }

  private void run(Progress progress, Blackhole results, BiFunction<Flang1, Options, ?> stage) {
    for (Source source : sources) {
      SourceFiles files = new SourceFiles();
      Diagnostics diagnostics = new Diagnostics();
      SourceFile file = files.add(source.name(), source.content());
      Flang1 flang1 = new Flang1(file, source.options(), files, diagnostics, new Discard());
      flang1.shareModules(modules);
      results.consume(stage.apply(flang1, source.options()));
      if (diagnostics.hasErrors()) {
        throw new IllegalArgumentException(source.name() + " does not compile by itself");
      }
      progress.lines += source.lineCount();
    }
  }
}

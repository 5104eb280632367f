package org.jflang.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.driver.flags.FlagTable;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Request;
import org.jflang.flang1.Flang1;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** Runs flang1 on a source whose first line is its command: {@code ! jflang a.f90 -fopenmp}. */
final class MemoryCompiler {
  private static final Pattern FLAGS = Pattern.compile("(?m)^! flags: ([^\"\r\n]*)$");

  private static final Pattern NEEDS_MODULES = Pattern.compile("(?im)^! sources: .*\\.f90");

  final MemoryFolder folder = new MemoryFolder();
  private final FlagTable flags = new FlagTable();

  MemoryCompiler() throws IOException {
    for (var file : ProjectFiles.read(".*", "target/dist/include").entrySet()) {
      folder.write(file.getKey().substring("target/dist/".length()), file.getValue());
    }
    for (var file : ProjectFiles.read(".*\\.(inc|fh|h)", "test/fortran").entrySet()) {
      folder.write(file.getKey().replaceFirst("test/fortran/\\w+/", ""), file.getValue());
    }
  }

  /** The project's Fortran tests and examples, each after its command. */
  static List<String> sources() throws IOException {
    List<String> sources = new ArrayList<>();
    ProjectFiles.read("(?i).*\\.(f|f90)", "test/fortran", "test/driver", "test/bench", "examples")
        .forEach((name, text) -> sources.add(commandOf(name, text) + "\n" + text));
    // These would end at their first USE statement.
    sources.removeIf(source -> NEEDS_MODULES.matcher(source).find());
    return sources;
  }

  private static String commandOf(String name, String text) {
    Matcher flags = FLAGS.matcher(text);
    return (text.contains("! driver: flang") ? "! flang a." : "! jflang a.")
        + FileNames.suffix(name)
        + (flags.find() ? " " + flags.group(1) : "");
  }

  Run start(String source) {
    List<String> words = List.of(source.lines().findFirst().orElseThrow().split(" +", -1));
    Request request =
        new Request(
            Path.of("/bin/jflang"),
            words.get(1),
            words.subList(2, words.size()),
            folder.asWorkingDirectory(),
            Map.of(),
            LocalDateTime.of(2000, 1, 1, 0, 0));
    Invocation invocation =
        new Invocation(
            new Settings(
                words.get(1).equals("flang") ? Personality.CLASSIC : Personality.STANDARD,
                request));
    flags.parse(request.arguments(), invocation);
    invocation.settings.set(Switch.VERIFY, true);
    String name = words.get(2);
    return new Run(name, source, invocation.settings.options(Language.ofFile(name)));
  }

  /** One compilation. */
  static final class Run implements Outputs {
    final SourceFiles files = new SourceFiles();
    final Diagnostics diagnostics = new Diagnostics();
    final List<String> moduleFiles = new ArrayList<>();
    final Options options;
    final Flang1 flang1;

    private Run(String name, String source, Options options) {
      this.options = options;
      flang1 =
          new Flang1(files.add(name, ByteStrings.bytes(source)), options, files, diagnostics, this);
    }

    /** Empty if there were errors. */
    Optional<IlmModule> compile() {
      try {
        return flang1.compile();
      } catch (CompilationAborted reported) {
        return Optional.empty();
      }
    }

    @Override
    public void writeFile(Path file, byte[] content) {
      if (file.toString().endsWith(".mod")) {
        moduleFiles.add(ByteStrings.of(content));
      }
    }

    @Override
    public void print(String text) {}

    @Override
    public void printError(String text) {}
  }
}

package org.jflang.suite.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An empty temporary folder in which one test's commands run, under that test's limits. */
public final class Workspace implements Closeable {
  private static final long WATCH_MILLISECONDS = 200;
  private static final int OUTPUT_BYTES = (int) (ResourceLimits.OUTPUT_MEGABYTES << 20);

  private final ResourceLimits limits;
  private final long start = System.nanoTime();
  private final Path root;
  private final Path folder;
  private final File output;
  private final File errors;
  private final List<String> history = new ArrayList<>();
  private final StringBuilder toolLog = new StringBuilder();

  public Workspace(ResourceLimits limits) throws IOException {
    this.limits = limits;
    root = Files.createTempDirectory("flang-test-");
    folder = Files.createDirectory(root.resolve("work"));
    output = root.resolve("stdout").toFile();
    errors = root.resolve("stderr").toFile();
  }

  public Path folder() {
    return folder;
  }

  public long elapsedMilliseconds() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }

  /** A shell line that repeats the commands run so far. */
  public String reproduction() {
    return Stream.concat(Stream.of("cd \"$(mktemp -d)\""), history.stream())
        .reduce((before, next) -> before + " && " + next)
        .orElseThrow();
  }

  /** Runs a command; however it ends, none of its processes is left. Output is one char a byte. */
  public ExitStatus run(Command command) throws IOException, InterruptedException {
    history.add(command.toShell());
    List<String> words = new ArrayList<>(List.of("setsid", "--"));
    words.addAll(command.words());
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectInput(command.input().toFile())
            .redirectOutput(output)
            .redirectError(errors)
            .redirectErrorStream(command.mergeStreams());
    builder.environment().put("PWD", folder.toString());
    builder.environment().putAll(command.variables());
    Process process = builder.start();
    ProcessSession session = new ProcessSession(process.pid());
    Optional<String> exceeded = Optional.empty();
    try {
      while (exceeded.isEmpty() && !process.waitFor(WATCH_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        exceeded = exceededLimit(session);
      }
    } finally {
      process.destroyForcibly();
      session.kill();
    }
    ExitStatus exit =
        new ExitStatus(
            process.waitFor(), read(output), command.mergeStreams() ? "" : read(errors), exceeded);
    if (command.mergeStreams()) {
      toolLog.append(exit.output());
    }
    return exit;
  }

  /** All that build tools have printed so far. */
  public String toolLog() {
    return toolLog.toString();
  }

  private Optional<String> exceededLimit(ProcessSession session) {
    if (elapsedMilliseconds() > limits.seconds() * 1000) {
      return Optional.of("time limit exceeded");
    }
    if (output.length() + errors.length() > OUTPUT_BYTES) {
      return Optional.of("output limit exceeded");
    }
    if (session.residentMegabytes() > limits.memoryMegabytes()) {
      return Optional.of("memory limit exceeded");
    }
    return Optional.empty();
  }

  private static String read(File file) throws IOException {
    try (InputStream stream = Files.newInputStream(file.toPath())) {
      return new String(stream.readNBytes(OUTPUT_BYTES), ISO_8859_1);
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}

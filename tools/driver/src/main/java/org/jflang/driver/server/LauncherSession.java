package org.jflang.driver.server;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jflang.driver.Driver;
import org.jflang.driver.host.CallerGone;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;

/**
 * One command's conversation with its launcher; see the launcher's {@code steps.h}. The job has a
 * thread of its own, so that the launcher's end is noticed while the job computes.
 */
final class LauncherSession implements Host {
  private static final String PROTOCOL = "jflang 2";
  private static final int HEADER_FIELDS = 5;
  private static final int ANSWER_FIELDS = 3;

  private static final long GRACE_MILLIS = 2000;

  private static final Duration USUAL_STREAM_WAIT = Duration.ofSeconds(1);
  private static final Duration USUAL_TOOL_WAIT = Duration.ofSeconds(60);
  private static final Set<String> TOOL_STEPS = Set.of("run", "capture", "emit");

  /** An empty answer says that the launcher has gone. */
  private record SentStep(CompletableFuture<List<String>> answer, long deadline) {}

  private final Lanes lanes;
  private final DataInputStream in;
  private final OutputStream out;

  /** The steps that await their answers, by number. */
  private final Map<String, SentStep> pending = new ConcurrentHashMap<>();

  private long stepCount;
  private volatile boolean hungUp;

  LauncherSession(InputStream in, OutputStream out, Lanes lanes) {
    this.lanes = lanes;
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = out;
  }

  /** Serves the command until the launcher hangs up; false if its job is still running then. */
  boolean serve(Driver driver, ExecutorService compiler) throws IOException, InterruptedException {
    Request request = readRequest();
    Future<?> job = compiler.submit(() -> runJob(driver, request));
    try {
      while (true) {
        List<String> answer = Messages.read(in);
        if (answer.size() != ANSWER_FIELDS || !pending.containsKey(answer.get(0))) {
          throw new IOException("not the answer to a step");
        }
        pending.remove(answer.get(0)).answer().complete(answer.subList(1, ANSWER_FIELDS));
      }
    } catch (IOException gone) {
      hungUp = true;
      pending.values().forEach(step -> step.answer().complete(List.of()));
    }
    try {
      job.get(GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException unheard) {
      // Only whether it has ended matters.
    }
    return job.isDone();
  }

  /**
   * Whether it may be waiting for a command that is not served yet, as in a pipeline, or its
   * launcher may have been suspended.
   */
  boolean isStuck() {
    long now = System.nanoTime();
    return pending.values().stream().anyMatch(step -> now - step.deadline() > 0);
  }

  Request readRequest() throws IOException {
    List<String> header = Messages.read(in);
    if (header.size() != HEADER_FIELDS || !header.get(0).equals(PROTOCOL)) {
      throw new IOException("not a request of protocol " + PROTOCOL);
    }
    Map<String, String> environment = new HashMap<>();
    for (String entry : Messages.read(in)) {
      int equals = entry.indexOf('=');
      if (equals > 0) {
        environment.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
      }
    }
    List<String> words = Messages.read(in);
    if (words.isEmpty()) {
      throw new IOException("the request holds no command");
    }
    try {
      return new Request(
          FileNames.toPath(header.get(1)),
          words.get(0),
          words.subList(1, words.size()),
          FileNames.toPath(header.get(2)),
          FileNames.toPath(header.get(3)),
          environment,
          LocalDateTime.parse(header.get(4)));
    } catch (InvalidPathException | DateTimeParseException malformed) {
      throw new IOException("the request has a malformed path or time", malformed);
    }
  }

  private void runJob(Driver driver, Request request) {
    int status = 1;
    try {
      status = driver.run(request, this);
    } catch (CallerGone | CommandError unheard) {
      // Either nobody listens, or standard error cannot be written.
    } finally {
      sayGoodbye(status);
    }
  }

  private void sayGoodbye(int status) {
    try {
      out.write(Messages.encode(List.of("exit", Integer.toString(status))));
    } catch (IOException gone) {
      // The launcher was interrupted, and needs no status.
    }
  }

  /** Sends a step and waits for its result; {@code purpose} completes "cannot ...". */
  private String ask(String purpose, List<String> head, List<String> tail) {
    List<String> fields = new ArrayList<>(head);
    fields.addAll(tail);
    List<String> answer = send(fields).answer().join();
    if (answer.isEmpty()) {
      throw new CallerGone(new IOException("the launcher hung up"));
    }
    if (!answer.get(0).isEmpty()) {
      throw new CommandError("cannot " + purpose + ": " + answer.get(0));
    }
    return answer.get(1);
  }

  private synchronized SentStep send(List<String> fields) {
    Duration wait = TOOL_STEPS.contains(fields.get(0)) ? USUAL_TOOL_WAIT : USUAL_STREAM_WAIT;
    SentStep step = new SentStep(new CompletableFuture<>(), System.nanoTime() + wait.toNanos());
    try {
      byte[] message = Messages.encode(fields);
      pending.put(Long.toString(stepCount++), step);
      if (hungUp) {
        step.answer().complete(List.of());
      } else {
        out.write(message);
      }
    } catch (IOException e) {
      throw new CallerGone(e);
    }
    return step;
  }

  private String ask(String purpose, String... fields) {
    return ask(purpose, List.of(fields), List.of());
  }

  @Override
  public void print(String text) {
    ask("write to standard output", "print", "1", text);
  }

  @Override
  public void printError(String text) {
    ask("write to standard error", "print", "2", text);
  }

  @Override
  public void showProgress(String text) {
    ask("show progress", "progress", text);
  }

  @Override
  public String read(String file) {
    return ask("read '" + file + "'", "read", file);
  }

  @Override
  public void write(String file, String content) {
    if (file.equals(FileNames.STREAM)) {
      print(content);
    } else {
      ask("write '" + file + "'", "write", file, content);
    }
  }

  @Override
  public void remove(String file) {
    ask("remove '" + file + "'", "remove", file);
  }

  @Override
  public String temporary(String name) {
    return ask("make a temporary directory (see TMPDIR)", "temporary", name);
  }

  @Override
  public boolean run(List<String> command, String input, String output) {
    String status = ask("run '" + command.get(0) + "'", List.of("run", output, input), command);
    return switch (status) {
      case "0" -> true;
      case "1" -> false;
      default -> throw new CommandError("cannot write '" + output + "': " + status);
    };
  }

  @Override
  public String capture(List<String> command, String input) {
    return ask("run '" + command.get(0) + "'", List.of("capture", input), command);
  }

  @Override
  public void prepare(String worker, List<String> options) {
    send(List.of("prepare", worker, String.join(" ", options)));
  }

  @Override
  public Optional<Future<?>> startHelper(Runnable work) {
    return lanes.startHelper(work);
  }

  @Override
  public String emit(String worker, List<String> options, String output, List<String> request) {
    return ask(
        "write '" + output + "'",
        List.of("emit", worker, String.join(" ", options), output),
        request);
  }
}

package org.jflang.suite.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Results written as they arrive, one JSON value a line, so that an interrupted run can go on. The
 * first line holds the settings that the results depend on.
 */
public final class ResultJournal implements Closeable {
  private record Header(String format, int version, List<String> settings) {}

  private final Gson gson = new Gson();
  private final List<TestResult> recovered = new ArrayList<>();
  private final Writer writer;

  /** Starts a journal; with {@code resume}, it keeps what an earlier one in this file holds. */
  public ResultJournal(Path file, List<String> settings, boolean resume) throws IOException {
    String header = gson.toJson(new Header("flang-test-journal", 1, settings));
    if (resume && Files.exists(file)) {
      recover(file, header);
    }
    writer = Files.newBufferedWriter(file, UTF_8);
    writer.write(header + "\n");
    for (TestResult result : recovered) {
      add(result);
    }
  }

  private void recover(Path file, String header) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    // An interruption can leave half a line at the end.
    List<String> lines = text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    if (lines.isEmpty()) {
      return;
    }
    if (!lines.get(0).equals(header)) {
      throw new UsageException("cannot resume: " + file + " is from a run with other settings");
    }
    try {
      lines.stream().skip(1).forEach(line -> recovered.add(gson.fromJson(line, TestResult.class)));
    } catch (JsonParseException e) {
      throw new UsageException("cannot resume: " + file + " is damaged", e);
    }
  }

  public List<TestResult> recovered() {
    return recovered;
  }

  public void add(TestResult result) throws IOException {
    writer.write(gson.toJson(result) + "\n");
    writer.flush();
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}

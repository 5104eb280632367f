package org.jflang.driver.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;

/** Remembers what clang has said of itself, since each question costs more than a compilation. */
public final class ClangAnswers {
  private static final int CAPACITY = 256;

  private final Map<List<String>, String> answers = new ConcurrentHashMap<>();

  /** The output of a command that depends only on its words and its program; empty if it fails. */
  String ask(Host host, List<String> command, String input) {
    List<String> key = new ArrayList<>(command);
    key.add(Long.toString(FileNames.toPath(command.get(0)).toFile().lastModified()));
    return remembered(key, () -> host.capture(command, input));
  }

  String remembered(List<String> key, Supplier<String> question) {
    String known = answers.get(key);
    if (known != null) {
      return known;
    }
    String answer = question.get();
    if (answers.size() >= CAPACITY) {
      answers.clear();
    }
    if (!answer.isEmpty()) {
      answers.put(key, answer);
    }
    return answer;
  }
}

package org.jflang.driver.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    String known = answers.get(key);
    if (known != null) {
      return known;
    }
    String answer = host.capture(command, input);
    if (!answer.isEmpty() && answers.size() < CAPACITY) {
      answers.put(key, answer);
    }
    return answer;
  }
}

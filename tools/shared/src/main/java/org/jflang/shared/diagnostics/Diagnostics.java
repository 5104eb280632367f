package org.jflang.shared.diagnostics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.shared.ids.Position;

/** Collects one compilation's messages. Only the generated catalogues report to it. */
public final class Diagnostics {
  private final Set<Diagnostic> messages = new LinkedHashSet<>();
  private int errorCount;
  private @Position int currentPosition = NONE;

  /** Keeps the message unless it is a repeat; a fatal one then ends the compilation. */
  public void report(Diagnostic message) {
    messages.add(message);
    if (message.severity().isError()) {
      errorCount++;
    }
    if (message.severity() == Severity.FATAL) {
      throw new CompilationAborted();
    }
  }

  /** The messages in the order of their reporting. */
  public List<Diagnostic> all() {
    return List.copyOf(messages);
  }

  public int errorCount() {
    return errorCount;
  }

  public boolean hasErrors() {
    return errorCount > 0;
  }

  /** Notes the statement being worked on, so that an internal error can point at it. */
  public void workingOn(@Position int position) {
    currentPosition = position;
  }

  public @Position int currentPosition() {
    return currentPosition;
  }
}

package org.jflang.shared.diagnostics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.shared.ids.Position;

/** Collects one compilation's messages. Only the generated catalogues report to it. */
public final class Diagnostics {
  private final List<Diagnostic> messages = new ArrayList<>();
  private final Set<Diagnostic> seen = new HashSet<>();
  private boolean isRepeat;
  private boolean permissive;
  private int errorCount;
  private @Position int currentPosition = NONE;

  /** Keeps the message unless it is a repeat; a fatal one then ends the compilation. */
  public void report(Diagnostic message) {
    if (message.severity() != Severity.NOTE) {
      isRepeat = !seen.add(message);
    }
    if (!isRepeat) {
      messages.add(message);
    }
    if (message.severity().isError()) {
      errorCount++;
    }
    if (message.severity() == Severity.FATAL) {
      throw new CompilationAborted();
    }
  }

  /** The messages in the order of their reporting, each followed by its notes. */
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

  public void setPermissive(boolean permissive) {
    this.permissive = permissive;
  }

  /** The severity of a broken rule that does not keep the compiler from making code. */
  public Severity forgivable() {
    return permissive ? Severity.WARNING : Severity.ERROR;
  }
}

package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.source.Statement;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.Position;

/** The stream of statements. The current one is classified, and the scanner is past its keyword. */
final class StatementStream {
  private final SourceReader reader;
  private final Scanner in;
  private final StatementClassifier classifier;
  private final Diagnostics diagnostics;
  private final SyntaxMessages messages;

  private Statement current;
  private StatementKind kind = StatementKind.UNKNOWN;
  private int start;
  private String constructName = "";
  private @Position int position = NONE;
  private int previousLabel;
  private @Position int previousPosition = NONE;
  private int nesting;
  private boolean failed;

  StatementStream(
      SourceReader reader, Scanner in, Diagnostics diagnostics, SyntaxMessages messages) {
    this.reader = reader;
    this.in = in;
    this.diagnostics = diagnostics;
    this.messages = messages;
    classifier = new StatementClassifier(in);
  }

  void advance() {
    if (current != null && current.kind() == Statement.Kind.ORDINARY) {
      previousLabel = current.label();
      previousPosition = position;
    }
    current = reader.next();
    constructName = "";
    start = 0;
    if (current == null) {
      kind = StatementKind.END_OF_FILE;
      return;
    }
    failed |= current.isBroken();
    in.start(current);
    position = in.position();
    diagnostics.workingOn(position);
    kind =
        switch (current.kind()) {
          case ORDINARY -> classifyOrdinary();
          case OPENMP -> DirectiveNames.classify(in);
          case DIRECTIVE -> StatementKind.DIRECTIVE;
        };
  }

  private StatementKind classifyOrdinary() {
    int colon = in.afterName(0);
    if (in.atName() && in.charAt(colon) == ':' && !in.isDoubleColon(colon)) {
      constructName = in.name();
      in.skip();
    }
    StatementKind found = classifyRest();
    if (!constructName.isEmpty()
        && found.role != StatementKind.Role.CONSTRUCT
        && found != StatementKind.UNKNOWN) {
      messages.namedStatement(position);
    }
    return found;
  }

  /** Classifies what follows the cursor as a statement of its own, as after a logical IF. */
  StatementKind classifyRest() {
    start = in.index();
    return classifier.classify();
  }

  StatementKind kind() {
    return kind;
  }

  boolean at(StatementKind wanted) {
    return kind == wanted;
  }

  /** Takes the statement for another kind, whose keyword is a prefix of the one that was found. */
  void reclassify(StatementKind other) {
    rewind();
    in.prefix(other.keywords.get(0));
    kind = other;
  }

  /** Puts the cursor back before the keyword. */
  void rewind() {
    in.moveTo(start);
  }

  /** Where the statement starts, after its label. */
  @Position
  int position() {
    return position;
  }

  /** The name before a colon that starts the statement; empty if there is none. */
  String constructName() {
    return constructName;
  }

  /** The statement's label, or 0. */
  int label() {
    return current == null ? 0 : current.label();
  }

  @Position
  int labelPosition() {
    return current.labelPosition();
  }

  /** The label of the last statement parsed, directives aside, or 0. */
  int previousLabel() {
    return previousLabel;
  }

  @Position
  int previousPosition() {
    return previousPosition;
  }

  /** Whether any statement so far was left out of the tree. */
  boolean hasFailed() {
    return failed;
  }

  int nesting() {
    return nesting;
  }

  void enter() {
    if (++nesting > Grammar.NESTING_LIMIT) {
      messages.nestedTooDeeply(in.position(), Grammar.NESTING_LIMIT);
    }
  }

  void leave() {
    nesting--;
  }

  /** Notes that a statement which began at some depth was abandoned. */
  void recover(int depth) {
    unwind(depth);
    fail();
  }

  void unwind(int depth) {
    nesting = depth;
  }

  /** Notes that the tree is incomplete. */
  void fail() {
    failed = true;
  }
}

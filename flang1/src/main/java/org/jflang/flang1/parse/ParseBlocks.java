package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Sequences of statements, their labels, and the statements that close constructs. */
final class ParseBlocks extends AbstractParser {

  /** What a unit keeps to itself while its blocks are parsed. */
  static final class UnitState {
    final SynList inertLabels = new SynList();

    /** For each open block, the statements that end it. */
    private final Deque<Set<StatementKind>> open = new ArrayDeque<>();
  }

  private UnitState unit = new UnitState();

  /** What follows the construct just parsed, and has been parsed with it. */
  private final SynList afterConstruct = new SynList();

  private int openLabelDos;

  ParseBlocks(Grammar grammar) {
    super(grammar);
  }

  /** Switches to the state of another unit, and gives the one before. */
  UnitState swap(UnitState next) {
    UnitState previous = unit;
    unit = next;
    return previous;
  }

  /** The specification part and the execution part of a unit or BLOCK. */
  void parts(
      SynList specifications,
      SynList executables,
      Set<StatementKind> closers,
      boolean statementFunctions) {
    push(closers);
    while (!atEndOfBlock() && !statements.kind().isExecutable()) {
      nonexecutable(specifications);
    }
    if (statements.kind().isExecutable()) {
      grammar.directives.moveTrailing(specifications, executables);
    }
    boolean mayDeclare = statementFunctions;
    while (!atEndOfBlock()) {
      if (mayDeclare && statements.kind().role == StatementKind.Role.SPECIFICATION) {
        nonexecutable(executables);
      } else {
        mayDeclare &= !statements.kind().isExecutable() || atStatementFunction();
        next(executables);
      }
    }
    pop();
  }

  private boolean atStatementFunction() {
    int open = in.afterName(in.index());
    return statements.at(StatementKind.ASSIGNMENT)
        && in.charAt(open) == '('
        && in.isEquals(in.afterBrackets(open));
  }

  /** Parses statements up to one that closes this block or one around it. */
  SynList body(Set<StatementKind> closers) {
    return body(closers, 0);
  }

  /** Likewise, but a statement with the label is the block's last. */
  SynList body(Set<StatementKind> closers, int label) {
    push(closers);
    openLabelDos += label != 0 ? 1 : 0;
    SynList body = new SynList();
    while (!atEndOfBlock()) {
      next(body);
      if (label != 0 && statements.previousLabel() == label) {
        break;
      }
    }
    openLabelDos -= label != 0 ? 1 : 0;
    pop();
    return body;
  }

  private void push(Set<StatementKind> closers) {
    statements.enter();
    unit.open.push(closers);
  }

  private void pop() {
    unit.open.pop();
    statements.leave();
  }

  /** Skips closing statements that match no open construct. */
  private boolean atEndOfBlock() {
    while (statements.kind().role == StatementKind.Role.CLOSER) {
      for (Set<StatementKind> closers : unit.open) {
        if (closers.contains(statements.kind())) {
          return true;
        }
      }
      finish(
          () -> {
            messages.unmatched(statements.position(), statements.kind().title());
            throw new SyntaxError();
          });
    }
    return statements.kind().endsAllConstructs();
  }

  /** Parses one statement or construct of an execution part. */
  void next(SynList into) {
    StatementKind kind = statements.kind();
    if (kind.role == StatementKind.Role.SPECIFICATION) {
      messages.lateDeclaration(statements.position(), kind.title());
      statements.fail();
    }
    if (!kind.isExecutable()) {
      nonexecutable(into);
      return;
    }
    int position = statements.position();
    int label = definedLabel();
    int node =
        kind.role == StatementKind.Role.ACTION
            ? statement(() -> grammar.actions.action(kind, position))
            : construct(kind);
    addPresent(into, labeled(label, node));
    into.addAll(afterConstruct.toArray());
    afterConstruct.clear();
  }

  /** Gives back statements that turn out not to belong to the construct being parsed. */
  void follow(@SynId int[] parsed) {
    afterConstruct.addAll(parsed);
  }

  boolean isInLabelDo() {
    return openLabelDos > 0;
  }

  private @SynId int construct(StatementKind kind) {
    return switch (kind) {
      case IF -> grammar.branches.ifConstruct();
      case WHERE -> grammar.branches.whereConstruct();
      case SELECT_CASE -> grammar.branches.selectCase();
      case SELECT_TYPE -> grammar.branches.selectType();
      case SELECT_RANK -> grammar.branches.selectRank();
      case DO -> grammar.loops.doConstruct();
      case FORALL -> grammar.loops.forallConstruct();
      case ASSOCIATE -> grammar.scopes.associate();
      case BLOCK -> grammar.scopes.block();
      case CRITICAL -> grammar.scopes.critical();
      case CHANGE_TEAM -> grammar.scopes.changeTeam();
      case OPENMP -> grammar.openMp.directive();
      default -> throw new IllegalArgumentException("not a construct: " + kind);
    };
  }

  private void nonexecutable(SynList into) {
    if (statements.at(StatementKind.FORMAT)) {
      addPresent(into, labeled(definedLabel(), statement(grammar.formats::format)));
      return;
    }
    inertLabel();
    switch (statements.kind()) {
      case DATA -> addPresent(into, statement(grammar.storage::data));
      case NAMELIST -> addPresent(into, statement(grammar.storage::namelist));
      case ENTRY -> addPresent(into, statement(grammar.headings::entry));
      case DIRECTIVE -> addPresent(into, grammar.directives.directive());
      case OPENMP_DECLARATION -> addPresent(into, grammar.openMp.directive());
      default -> grammar.specifications.specification(into);
    }
  }

  /** Reports and skips a statement that cannot stand in a place. */
  void misplaced(String place) {
    finish(
        () -> {
          if (statements.at(StatementKind.UNKNOWN)) {
            throw in.unknownStatement();
          }
          messages.misplaced(statements.position(), statements.kind().title(), place);
          throw new SyntaxError();
        });
  }

  private @SynId int definedLabel() {
    return statements.label() == 0
        ? NONE
        : syn.newLabel(statements.labelPosition(), statements.label());
  }

  private @SynId int labeled(@SynId int label, @SynId int node) {
    return label == NONE || node == NONE ? node : syn.newLabeled(syn.position(node), label, node);
  }

  /** Notes the current statement's label as one that nothing may refer to. */
  void inertLabel() {
    addPresent(unit.inertLabels, definedLabel());
  }

  /** A CONTINUE with the label of the current closing statement; NONE if it has none. */
  @SynId
  int landing() {
    int label = definedLabel();
    return label == NONE ? NONE : labeled(label, syn.newContinue(statements.position()));
  }

  /** The start of the construct that the current statement opens. */
  OpeningStatement opening() {
    String name = statements.constructName();
    int position = statements.position();
    return new OpeningStatement(
        statements.kind(), position, name.isEmpty() ? NONE : syn.newName(position, name));
  }

  /** Whether the closer is the current statement; if not, reports that it is missing. */
  boolean expectCloser(StatementKind closer, OpeningStatement opening) {
    if (!statements.at(closer)) {
      messages.unclosed(opening.position(), opening.kind().title(), closer.title());
      statements.fail();
    }
    return statements.at(closer);
  }

  /** Ends a construct whose closing label is a place after it. */
  void endOutside(StatementKind closer, OpeningStatement opening) {
    if (expectCloser(closer, opening)) {
      addPresent(afterConstruct, landing());
      finish(() -> closingName(opening, true));
    }
  }

  /**
   * Ends a construct whose closing label is the last place in its body; gives the end's position.
   */
  @Position
  int endInside(StatementKind closer, OpeningStatement opening, SynList body) {
    int end = statements.position();
    if (expectCloser(closer, opening)) {
      addPresent(body, landing());
      finish(() -> closingName(opening, true));
    }
    return end;
  }

  /** Ends a construct whose closing statement is no branch target. */
  void endInert(StatementKind closer, OpeningStatement opening) {
    if (expectCloser(closer, opening)) {
      inertLabel();
      finish(() -> closingName(opening, true));
    }
  }

  /** Ends a type definition or the like, whose closing statement may repeat its name. */
  void endDefinition(
      StatementKind closer, StatementKind opener, @Position int position, @SynId int name) {
    OpeningStatement opening = new OpeningStatement(opener, position, name);
    if (expectCloser(closer, opening)) {
      inertLabel();
      finish(() -> closingName(opening, false));
    }
  }

  /** Takes the name that ends a later statement of a construct, and compares it with the first. */
  void closingName(OpeningStatement opening, boolean required) {
    int position = in.position();
    String wanted = opening.name() == NONE ? "" : syn.nameText(opening.name());
    if (!in.atName()) {
      if (required && in.atEnd() && !wanted.isEmpty()) {
        messages.missingName(position, statements.kind().title(), wanted);
      }
      return;
    }
    String given = syn.nameText(grammar.entities.genericName());
    if (wanted.isEmpty()) {
      // After a syntax error the name may have been lost.
      if (!statements.hasFailed()) {
        messages.needlessName(position, given, opening.kind().title());
      }
    } else if (!given.equals(wanted)) {
      messages.wrongName(position, given, wanted);
    }
  }
}

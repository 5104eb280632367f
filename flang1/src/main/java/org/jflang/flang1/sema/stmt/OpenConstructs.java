package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** The constructs around the present statement: their names, and EXIT and CYCLE. */
final class OpenConstructs extends StatementCheck {
  private static final Set<SynKind> RESTRICTED =
      Set.of(SynKind.CRITICAL, SynKind.DO_CONCURRENT, SynKind.FORALL);

  private final StatementList list;
  private final Deque<Construct> open = new ArrayDeque<>();

  private int restrictions;

  /** Its labels are made when something first jumps to them. */
  private static final class Construct {
    final SynKind kind;
    final String name;
    @SymId int next = NONE;
    @SymId int after = NONE;

    Construct(SynKind kind, String name) {
      this.kind = kind;
      this.name = name;
    }

    boolean isLoop() {
      return kind == SynKind.DO || kind == SynKind.DO_WHILE || kind == SynKind.DO_CONCURRENT;
    }
  }

  OpenConstructs(CheckStatements statements) {
    super(statements);
    list = statements.list;
  }

  /** Whether some construct around this limits what statements may do. */
  boolean isRestricted() {
    return restrictions > 0;
  }

  boolean anyOpen() {
    return !open.isEmpty();
  }

  /** Checks what follows a construct's opening statement, then adds its closing one. */
  void check(
      Scope scope,
      @SynId int node,
      @SynId int name,
      Runnable inside,
      @AstId int closing,
      @Position int end) {
    Construct construct = new Construct(syn.kind(node), declare(scope, name));
    int restriction = RESTRICTED.contains(construct.kind) ? 1 : 0;
    restrictions += restriction;
    open.push(construct);
    list.labels.within(node, inside);
    open.pop();
    restrictions -= restriction;
    if (construct.next != NONE) {
      list.placeHere(construct.next, end);
    }
    list.add(closing, end);
    if (construct.after != NONE) {
      list.placeHere(construct.after, end);
    }
  }

  private String declare(Scope scope, @SynId int name) {
    if (name == NONE) {
      return "";
    }
    String text = syn.nameText(name);
    if (scope.lookupLocal(text) == NONE) {
      scope.declare(text, SymKind.CONSTRUCT, syn.position(name));
    } else {
      messages.constructNameTaken(syn.position(name), text);
    }
    return text;
  }

  void exit(@SynId int statement) {
    Construct target = find(statement, syn.exitName(statement), "EXIT");
    if (target == null) {
      return;
    }
    if (target.kind == SynKind.DO_CONCURRENT) {
      messages.leavesConcurrent(syn.position(statement), "EXIT");
    }
    target.after = jump(statement, target.after);
  }

  void cycle(@SynId int statement) {
    Construct target = find(statement, syn.cycleName(statement), "CYCLE");
    if (target == null) {
      return;
    }
    if (!target.isLoop()) {
      messages.cycleOfNonLoop(syn.position(statement), target.name);
    }
    target.next = jump(statement, target.next);
  }

  /** Complains of the constructs that RETURN or STOP may not leave. STOP may end a team's image. */
  void checkLeaving(@SynId int statement, String verb) {
    if (isIn(SynKind.DO_CONCURRENT)) {
      messages.leavesConcurrent(syn.position(statement), verb);
    }
    for (Construct construct : open) {
      if (construct.kind != SynKind.CHANGE_TEAM || !syn.is(statement, SynKind.STOP)) {
        checkLeavingImages(construct, statement, verb);
      }
    }
  }

  boolean isIn(SynKind kind) {
    return open.stream().anyMatch(construct -> construct.kind == kind);
  }

  private void checkLeavingImages(Construct left, @SynId int statement, String verb) {
    if (left.kind == SynKind.CRITICAL || left.kind == SynKind.CHANGE_TEAM) {
      exprs.coarrays.coarrayMessages.leavesImageConstruct(
          syn.position(statement), verb, left.kind.name().replace('_', ' '));
    }
  }

  private @SymId int jump(@SynId int statement, @SymId int labelIfMade) {
    int label = labelIfMade == NONE ? list.newLabel() : labelIfMade;
    statements.add(ast.newGoto(NONE, NONE, label), statement);
    return label;
  }

  /** The construct with a name, or with none the innermost loop; null after a message. */
  private Construct find(@SynId int statement, @SynId int name, String verb) {
    boolean leavesConcurrent = false;
    for (Construct construct : open) {
      if (name == NONE ? construct.isLoop() : construct.name.equals(syn.nameText(name))) {
        if (leavesConcurrent) {
          messages.leavesConcurrent(syn.position(statement), verb);
        }
        return construct;
      }
      leavesConcurrent |= construct.kind == SynKind.DO_CONCURRENT;
      checkLeavingImages(construct, statement, verb);
    }
    if (name == NONE) {
      messages.outsideLoop(syn.position(statement), verb);
    } else {
      messages.unknownConstruct(syn.position(name), verb, syn.nameText(name));
    }
    return null;
  }
}

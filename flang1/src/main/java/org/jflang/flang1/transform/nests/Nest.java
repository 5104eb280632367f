package org.jflang.flang1.transform.nests;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymSet;

/**
 * A counted loop of the scalar form whose body is a row of innermost loops and of assignments
 * between them. There are no calls or jumps in it.
 */
final class Nest {
  private static final int MOST_STATEMENTS = 48;

  /**
   * An inner loop's body, or the statements between two loops.
   *
   * @param loop the DO statement, or NONE
   */
  record Part(@StdId int loop, StdList statements) {
    boolean isLoop() {
      return loop != NONE;
    }
  }

  private final Compilation comp;
  private final Ast ast;

  /** The outer DO statement. */
  final @StdId int head;

  /** Only the first and every second one after it are not loops. */
  final List<Part> parts = new ArrayList<>();

  /**
   * An IF_THEN of the first part that holds all the rest, as in {@code if (x(j) /= 0)}, or NONE.
   */
  @StdId int guard = NONE;

  private Nest(Compilation comp, @StdId int head) {
    this.comp = comp;
    this.head = head;
    ast = comp.ast;
  }

  /** The nest that a DO statement opens, if it is one. */
  static Optional<Nest> at(Compilation comp, @StdId int head, SymSet jumpedTo) {
    Nest nest = new Nest(comp, head);
    return nest.isCounted(head) && nest.read(jumpedTo) ? Optional.of(nest) : Optional.empty();
  }

  @AstId
  int control(@StdId int loop) {
    return ast.doControl(comp.std.ast(loop));
  }

  @AstId
  int index(@StdId int loop) {
    return ast.loopControlIndex(control(loop));
  }

  /** A loop's constant step. */
  long step(@StdId int loop) {
    int step = ast.loopControlStep(control(loop));
    return step == NONE ? 1 : comp.constants.isInteger(step) ? comp.constants.longOf(step) : 0;
  }

  private boolean isCounted(@StdId int loop) {
    int type = ast.type(index(loop));
    return comp.types.isInteger(type)
        && comp.types.kind(type) >= Integer.BYTES
        && comp.types.kind(type) <= comp.types.kind(comp.types.index)
        && Math.abs(step(loop)) == 1;
  }

  private boolean read(SymSet jumpedTo) {
    Part part = begin(NONE);
    StdList openIfs = new StdList();
    boolean hasLeftGuard = false;
    int stmt = head;
    for (int count = 0; count < MOST_STATEMENTS; count++) {
      stmt = comp.std.next(stmt);
      int node = comp.std.ast(stmt);
      AstKind kind = ast.kind(node);
      if (jumpedTo.contains(comp.std.label(stmt))
          || (hasLeftGuard && kind != AstKind.CONTINUE && kind != AstKind.END_DO)) {
        return false;
      }
      switch (kind) {
        case CONTINUE -> {}
        case LOOP_HINT -> {
          if (ast.loopHintAdvice(node) != LoopAdvice.CONCURRENT) {
            return false;
          }
        }
        case ASSIGN, IF_THEN -> {
          part.statements().add(stmt);
          if (kind == AstKind.IF_THEN) {
            openIfs.add(stmt);
          }
        }
        case ELSE, END_IF -> {
          if (!openIfs.isEmpty()) {
            part.statements().add(stmt);
            if (kind == AstKind.END_IF) {
              openIfs.removeLast();
            }
          } else if (kind == AstKind.ELSE) {
            return false;
          } else {
            hasLeftGuard = true;
          }
        }
        case DO -> {
          if (parts.size() == 1 && openIfs.size() == 1 && !hasElse(part)) {
            guard = openIfs.removeLast();
          }
          if (part.isLoop() || !openIfs.isEmpty() || !isCounted(stmt)) {
            return false;
          }
          part = begin(stmt);
        }
        case END_DO -> {
          if (!part.isLoop()) {
            return parts.size() > 1;
          }
          part = begin(NONE);
        }
        default -> {
          return false;
        }
      }
    }
    return false;
  }

  private boolean hasElse(Part part) {
    for (int stmt : part.statements().toArray()) {
      if (ast.is(comp.std.ast(stmt), AstKind.ELSE)) {
        return true;
      }
    }
    return false;
  }

  private Part begin(@StdId int loop) {
    Part part = new Part(loop, new StdList());
    parts.add(part);
    return part;
  }
}

package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;

/** How one trip of a loop uses the scalars that the loop assigns. */
public final class TripScalars {
  private final Ast ast;

  /** Those that a trip may read before it assigns them. */
  private final AstSet exposed = new AstSet();

  private final Set<@AstId Integer> alwaysAssigned;

  TripScalars(Ast ast, LoopStmt loop) {
    this.ast = ast;
    alwaysAssigned = follow(loop.body, new HashSet<>());
  }

  /** Whether no trip reads a value of it that the trip itself has not assigned. */
  public boolean isPrivate(@AstId int scalar) {
    return !exposed.contains(scalar);
  }

  /** Whether each trip that reaches the loop's end has assigned it. */
  public boolean isAlwaysAssigned(@AstId int scalar) {
    return alwaysAssigned.contains(scalar);
  }

  private Set<@AstId Integer> follow(List<Stmt> statements, Set<@AstId Integer> assigned) {
    for (Stmt stmt : statements) {
      if (stmt instanceof SimpleStmt simple && simple.label != NONE) {
        assigned.clear();
      }
      for (int scalar :
          AstWalker.all(
              ast, node -> ast.is(node, AstKind.IDENT), Effects.operandsOf(ast, stmt.node))) {
        if (!assigned.contains(scalar)) {
          exposed.add(scalar);
        }
      }
      assigned.add(Effects.targetOf(ast, stmt.node));
      if (stmt instanceof LoopStmt loop) {
        assigned.retainAll(follow(loop.body, new HashSet<>(assigned)));
      } else if (stmt instanceof IfStmt branch) {
        Set<@AstId Integer> ifTrue = follow(branch.then, new HashSet<>(assigned));
        follow(branch.otherwise, assigned).retainAll(ifTrue);
      }
    }
    return assigned;
  }
}

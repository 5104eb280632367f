package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;

/**
 * Keeps in a scalar each element that the next trip of an innermost loop loads again. LLVM does so
 * for single numbers, but not once they are lanes.
 *
 * <pre>
 * do i = 2, n                      if (n >= 2) e = a(1)
 *   a(i) = a(i - 1)/2              do i = 2, n; a(i) = e/2; e = a(i)
 * </pre>
 */
final class CarriedElements {
  /** More would not stay in registers. */
  private static final int MOST_ELEMENTS = 8;

  private final LoopPass pass;
  private final Compilation comp;
  private final Ast ast;
  private final LoopBuilder make;

  CarriedElements(LoopPass pass) {
    this.pass = pass;
    comp = pass.comp;
    ast = comp.ast;
    make = pass.make;
  }

  /** For statements that neither jump nor call. */
  List<Stmt> keptInScalars(List<Stmt> statements) {
    List<Stmt> code = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop && loop.isInnermost()) {
        add(loop, code);
      } else if (stmt instanceof LoopStmt loop) {
        code.add(loop.withBody(keptInScalars(loop.body)));
      } else if (stmt instanceof IfStmt branch) {
        code.add(branch.withArms(keptInScalars(branch.then), keptInScalars(branch.otherwise)));
      } else {
        code.add(stmt);
      }
    }
    return code;
  }

  private void add(LoopStmt loop, List<Stmt> code) {
    int index = Effects.targetOf(ast, loop.node);
    Affine step = make.step(loop) == NONE ? Affine.of(1) : Affine.of(comp, make.step(loop));
    boolean isCounted = step.isConstant() && comp.types.isInteger(ast.type(index));
    Map<ElementPlace, @AstId Integer> sure = isCounted ? usedInEveryTrip(loop) : Map.of();
    Map<ElementPlace, @AstId Integer> scalars = new HashMap<>();
    List<Stmt> starts = new ArrayList<>();
    List<Stmt> ends = new ArrayList<>();
    sure.forEach(
        (place, memory) -> {
          ElementPlace next = place.shifted(index, step.constant());
          if (scalars.size() < MOST_ELEMENTS
              && sure.containsKey(next)
              && staysUnchanged(loop, memory, place, next)) {
            int scalar = make.variable("carried", place.type());
            scalars.put(place, scalar);
            int first = make.substituting(index, Affine.of(comp, make.first(loop))).copy(memory);
            starts.add(make.assign(loop, scalar, first));
            ends.add(make.assign(loop, scalar, sure.get(next)));
          }
        });
    if (scalars.isEmpty()) {
      code.add(loop);
      return;
    }
    int hasTrips =
        pass.ops.binary(
            step.constant() > 0 ? Operator.LE : Operator.GE, make.first(loop), make.last(loop));
    code.addAll(make.branch(loop, hasTrips, starts, List.of()));
    Cloner cloner =
        new Cloner(comp, node -> scalars.getOrDefault(ElementPlace.of(comp, node), NONE));
    code.add(loop.withBody(LoopBuilder.join(cloner.copy(loop.body), ends)));
  }

  private Map<ElementPlace, @AstId Integer> usedInEveryTrip(LoopStmt loop) {
    Map<ElementPlace, @AstId Integer> used = new LinkedHashMap<>();
    for (Stmt stmt : loop.body) {
      if (stmt instanceof SimpleStmt) {
        AstWalker.walk(
            ast,
            (node, walk) -> {
              if (ElementPlace.of(comp, node) != null) {
                used.putIfAbsent(ElementPlace.of(comp, node), node);
              } else if (!ast.is(node, AstKind.SELECT) && !comp.types.isLogical(ast.type(node))) {
                walk.enter(node);
              }
            },
            stmt.node);
      }
    }
    return used;
  }

  /**
   * Whether a reference moves along one dimension, and the trip stores only to the next element.
   */
  private boolean staysUnchanged(
      LoopStmt loop, @AstId int memory, ElementPlace place, ElementPlace next) {
    int index = Effects.targetOf(ast, loop.node);
    Effects effects = pass.analyses.effects(loop);
    if (!effects.isInvariant(place.array())
        || place.subscripts().stream().filter(each -> each.coefficient(index) != 0).count() != 1) {
      return false;
    }
    for (Affine subscript : place.subscripts()) {
      for (int term : subscript.terms()) {
        if (term != index && !effects.isInvariant(term)) {
          return false;
        }
      }
    }
    for (int node : Stmt.nodes(loop.body)) {
      int target = Effects.targetOf(ast, node);
      if (ast.is(target, AstKind.MEMORY)
          && pass.analyses.aliasing.mayAlias(target, memory)
          && !next.equals(ElementPlace.of(comp, target))) {
        return false;
      }
    }
    return true;
  }
}

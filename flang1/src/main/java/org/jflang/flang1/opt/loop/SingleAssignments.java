package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ilm.IlmFunction;

/** Straight code in which each new variable is assigned once, from memory that does not change. */
final class SingleAssignments {
  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopBuilder make;
  private final List<Stmt> all = new ArrayList<>();
  private final AstToAst values = new AstToAst();

  SingleAssignments(Compilation comp, Ops ops, LoopBuilder make) {
    this.comp = comp;
    this.ops = ops;
    this.make = make;
    ast = comp.ast;
  }

  /** Gives a constant or one of these variables, with the value. */
  @AstId
  int define(Stmt like, @AstId int value) {
    if (ast.alias(value) != NONE || valueOf(value) != NONE) {
      return value;
    }
    int variable = make.variable("value", ast.type(value));
    values.put(variable, value);
    all.add(make.assign(like, variable, value));
    return variable;
  }

  /** Adds a statement that is kept whether or not anything uses it. */
  void add(Stmt stmt) {
    all.add(stmt);
  }

  /** NONE for anything but one of these variables. */
  @AstId
  int valueOf(@AstId int variable) {
    return variable == NONE ? NONE : values.get(variable);
  }

  /** Without the values that nothing uses. */
  List<Stmt> statements() {
    return statements(new AstMap<>());
  }

  private List<Stmt> statements(AstMap<Integer> uses) {
    List<Stmt> kept = new ArrayList<>();
    for (int at = all.size() - 1; at >= 0; at--) {
      Stmt stmt = all.get(at);
      int target = Effects.targetOf(ast, stmt.node);
      if (valueOf(target) == NONE || uses.containsKey(target)) {
        kept.add(stmt);
        for (int used :
            AstWalker.all(
                ast, node -> node != target && valueOf(node) != NONE, Stmt.nodes(List.of(stmt)))) {
          uses.put(used, uses.containsKey(used) ? uses.get(used) + 1 : 1);
        }
      }
    }
    Collections.reverse(kept);
    return kept;
  }

  /**
   * Turns a choice between two quotients or roots into one of chosen operands, and tells whether
   * there was any.
   */
  boolean shareCostlyOperations() {
    AstMap<Integer> uses = new AstMap<>();
    List<Stmt> kept = statements(uses);
    all.clear();
    boolean hasShared = false;
    for (Stmt stmt : kept) {
      int target = Effects.targetOf(ast, stmt.node);
      int choice = valueOf(target);
      int shared =
          ast.is(choice, AstKind.SELECT)
              ? shared(
                  ast.selectCondition(choice),
                  onlyUse(ast.selectIfTrue(choice), uses),
                  onlyUse(ast.selectIfFalse(choice), uses))
              : NONE;
      if (shared != NONE) {
        values.put(target, shared);
        hasShared = true;
      }
      all.add(shared == NONE ? stmt : make.assign(stmt, target, shared));
    }
    return hasShared;
  }

  private @AstId int onlyUse(@AstId int variable, AstMap<Integer> uses) {
    return uses.containsKey(variable) && uses.get(variable) == 1 ? valueOf(variable) : NONE;
  }

  private @AstId int shared(@AstId int test, @AstId int one, @AstId int other) {
    if (isQuotient(one) && isQuotient(other)) {
      return ops.binary(
          Operator.DIV,
          ops.select(test, ast.binaryLeft(one), ast.binaryLeft(other)),
          ops.select(test, ast.binaryRight(one), ast.binaryRight(other)));
    }
    if (isRoot(one) && isRoot(other)) {
      return ops.math(
          ast.type(one), IlmFunction.SQRT, ops.select(test, radicand(one), radicand(other)));
    }
    return NONE;
  }

  /** LLVM may turn a division by a constant into a multiplication. */
  private boolean isQuotient(@AstId int value) {
    return ast.is(value, AstKind.BINARY)
        && ast.binaryOperator(value) == Operator.DIV
        && comp.types.isReal(ast.type(value))
        && ast.alias(ast.binaryRight(value)) == NONE;
  }

  private boolean isRoot(@AstId int value) {
    return ast.is(value, AstKind.MATH) && ast.mathFunction(value) == IlmFunction.SQRT;
  }

  private @AstId int radicand(@AstId int root) {
    return comp.argt.argument(ast.mathOperands(root), 0);
  }
}

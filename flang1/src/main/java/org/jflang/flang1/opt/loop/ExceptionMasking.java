package org.jflang.flang1.opt.loop;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.options.Optimization;

/**
 * Marks the innermost loops that can be vectorised though IEEE flags are accessible. The lowering
 * then gives each operation that a condition skips harmless operands, by a mask.
 *
 * <pre>
 * if (a(i) > 0) a(i) = 1/a(i)        if (a(i) > 0) a(i) = 1/merge(a(i), 1.0, a(i) > 0)
 * </pre>
 */
public final class ExceptionMasking extends LoopPass {
  private ExceptionMasking(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.EXCEPTION_MASKING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    if (comp.symbols.observesExceptions(body.procedure())) {
      new ExceptionMasking(comp, kept, body).run();
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)
        || !suitsMasks(loop)
        || reloadsAfterBranch(loop)
        || !tryApply(loop)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(List.of(make.withHint(loop, LoopAdvice.MASKED))));
    return true;
  }

  /** Whether it computes with reals, and has nothing that keeps it from running under masks. */
  private boolean suitsMasks(LoopStmt loop) {
    @AstId int[] nodes = Stmt.nodes(loop.body);
    return analyses.effects(loop).isStraight()
        && AstWalker.any(ast, this::isFloating, nodes)
        && !AstWalker.any(ast, this::leavesVectors, nodes);
  }

  /** A vector that is loaded just after a masked store must wait until that is in the cache. */
  private boolean reloadsAfterBranch(LoopStmt loop) {
    AstList stored = new AstList();
    for (Stmt stmt : loop.body) {
      for (int target : stored.toArray()) {
        if (AstWalker.any(ast, node -> node == target, stmt.node)) {
          return true;
        }
      }
      for (int node : stmt instanceof IfStmt ? Stmt.nodes(List.of(stmt)) : new @AstId int[0]) {
        if (ast.is(node, AstKind.ASSIGN) && ast.is(ast.assignTarget(node), AstKind.MEMORY)) {
          stored.add(ast.assignTarget(node));
        }
      }
    }
    return false;
  }

  private boolean isFloating(@AstId int node) {
    return comp.types.isReal(ast.type(node)) || comp.types.isComplex(ast.type(node));
  }

  /** Whether a node jumps, or calls something. */
  private boolean leavesVectors(@AstId int node) {
    return switch (ast.kind(node)) {
      case GOTO, SWITCH, RETURN, PLAIN_CALL, RUNTIME_CALL, MACHINE_ATOMIC -> true;
      case MATH ->
          switch (ast.mathFunction(node)) {
            case SQRT, TRUNCATE, FLOOR, CEILING, COPY_SIGN, FUSED_MULTIPLY_ADD -> false;
            default -> true;
          };
      case BINARY -> ast.binaryOperator(node) == Operator.XTOX;
      default -> false;
    };
  }
}

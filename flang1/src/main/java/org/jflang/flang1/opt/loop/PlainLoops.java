package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;

/** Brings loops that only compute into a form in which their trips can be rearranged whole. */
final class PlainLoops {
  private PlainLoops() {}

  /** A loop as {@link #substituted} gives it, with its short loops unrolled; or null. */
  static LoopStmt of(LoopPass pass, LoopStmt written, Definitions before) {
    LoopStmt loop = substituted(pass, written, before);
    return loop == null || loop.isInnermost()
        ? loop
        : loop.withBody(unrolled(pass, pass.analyses.references(before, loop), loop.body));
  }

  /**
   * A loop with IF constructs for its jumps, and its integer variables substituted; null unless it
   * only computes.
   */
  static LoopStmt substituted(LoopPass pass, LoopStmt written, Definitions before) {
    if (!pass.costs.isShortEnough(written)) {
      return null;
    }
    Effects effects = pass.analyses.effects(written);
    if (effects.isOpaque() || effects.hasEntry()) {
      return null;
    }
    LoopStmt loop = effects.isStraight() ? written : withoutJumps(pass.ast, written);
    return loop != null && isArithmetic(pass.comp, loop)
        ? new ForwardSubstitution(pass.comp, pass.analyses).apply(loop, before)
        : null;
  }

  /** Null unless each jump only skips some statements of its own loop. */
  private static LoopStmt withoutJumps(Ast ast, LoopStmt loop) {
    List<Stmt> body = new ArrayList<>();
    for (Stmt stmt : loop.body) {
      Stmt plain = stmt instanceof LoopStmt inner ? withoutJumps(ast, inner) : stmt;
      if (plain == null) {
        return null;
      }
      body.add(plain);
    }
    List<Stmt> straight = ForwardJumps.removed(ast, body);
    return straight == null ? null : loop.withBody(straight);
  }

  /** Whether it has only assignments of numbers, IF constructs and counted loops. */
  private static boolean isArithmetic(Compilation comp, LoopStmt loop) {
    Ast ast = comp.ast;
    return !AstWalker.any(
        ast,
        node ->
            switch (ast.kind(node)) {
              case ASSIGN -> !comp.types.fitsRegister(ast.type(ast.assignTarget(node)));
              case LOOP, IF_THEN, CONFORMANCE -> false;
              case PLAIN_CALL, RUNTIME_CALL, MACHINE_ATOMIC -> true;
              default -> ast.kind(node).isStmt();
            },
        Stmt.nodes(List.of(loop)));
  }

  /**
   * Writes out the loops of a few trips.
   *
   * @param references of a loop around the statements
   */
  static List<Stmt> unrolled(LoopPass pass, LoopReferences references, List<Stmt> statements) {
    List<Stmt> code = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        add(
            pass,
            loop.withBody(unrolled(pass, references, loop.body)),
            references.bounds(loop),
            code);
      } else if (stmt instanceof IfStmt branch) {
        code.add(
            branch.withArms(
                unrolled(pass, references, branch.then),
                unrolled(pass, references, branch.otherwise)));
      } else {
        code.add(stmt);
      }
    }
    return code;
  }

  private static void add(LoopPass pass, LoopStmt loop, LoopBounds bounds, List<Stmt> code) {
    if (bounds == null
        || !bounds.hasUnitStep()
        || !bounds.first().isConstant()
        || !bounds.last().isConstant()
        || !LaneCostModel.isUnrolled(bounds.count().constant(), loop.body)) {
      code.add(loop);
      return;
    }
    Affine value = bounds.first();
    for (long trip = 0; trip < bounds.count().constant(); trip++) {
      code.addAll(pass.make.substituting(bounds.index(), value).copy(loop.body));
      value = value.plus(bounds.step());
    }
    if (pass.analyses.isLiveAfter(loop, bounds.index())) {
      code.add(pass.make.assign(loop, bounds.index(), pass.make.value(value)));
    }
  }
}

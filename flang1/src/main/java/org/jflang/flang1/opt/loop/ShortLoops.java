package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;

/** Writes out the loops of a few trips, so that what is around them can go into vectors whole. */
final class ShortLoops {
  private ShortLoops() {}

  /**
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

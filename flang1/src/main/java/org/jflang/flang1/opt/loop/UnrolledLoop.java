package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.ids.SymId;

/**
 * A loop that takes several of another's trips at a time, with the original after it for the trips
 * that remain. Each copy of the body has scalars of its own.
 */
final class UnrolledLoop {
  final int copies;

  /** That of the first copy's trip. */
  final @AstId int index;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopBuilder make;
  private final LoopStmt original;
  private final LoopBounds bounds;
  private final AstList privates;
  private final List<AstToAst> names = new ArrayList<>();

  UnrolledLoop(LoopPass pass, LoopStmt original, LoopBounds bounds, int copies, AstList privates) {
    this.original = original;
    this.bounds = bounds;
    this.copies = copies;
    this.privates = privates;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    make = pass.make;
    index = make.variable("jammed", ast.type(bounds.index()));
    for (int copy = 0; copy < copies; copy++) {
      names.add(new AstToAst());
      // The last copy leaves in the variables what the loop would have left.
      for (int variable : privates.toArray()) {
        names.get(copy).put(variable, copy == copies - 1 ? variable : make.copyOf(variable));
      }
    }
  }

  /** The original's index in one of the copies. */
  Affine indexIn(int copy) {
    return Affine.term(index).plus(bounds.step() * copy);
  }

  Cloner cloner(int copy) {
    Cloner cloner = make.substituting(bounds.index(), indexIn(copy));
    for (int variable : privates.toArray()) {
      cloner.replace(variable, names.get(copy).get(variable));
    }
    return cloner;
  }

  /**
   * @param condition under which the new loop runs at all; it must leave that at least one trip
   * @param rest a label for the body to jump to, to leave its trips to the original; or NONE
   */
  List<Stmt> write(
      LoopVersioning versioning, RuntimeCondition condition, List<Stmt> body, @SymId int rest) {
    int type = ast.type(index);
    int next = make.variable("next", type);
    long stride = bounds.step() * copies;
    List<Stmt> code = new ArrayList<>();
    int last = make.saved(original, "last", make.last(original), code);
    code.add(make.assign(original, next, make.first(original)));
    int lastGroup = ops.plusConstant(last, bounds.step() - stride);
    int head =
        make.head(index, next, lastGroup, comp.build.integer(type, stride), LoopOrder.SEQUENTIAL);
    Stmt advance = make.assign(original, next, ops.plusConstant(index, stride));
    LoopStmt unrolled =
        new LoopStmt(original.row, head, LoopBuilder.join(body, List.of(advance)), original.endRow);
    code.addAll(
        versioning.choose(
            original, bounds.endsInRange(comp).and(condition), List.of(unrolled), List.of()));
    if (rest != NONE) {
      code.add(new SimpleStmt(original.row, ast.newContinue(NONE, NONE), rest));
    }
    LoopOrder order = ast.loopOrder(original.node);
    code.add(original.withHead(make.head(bounds.index(), next, last, make.step(original), order)));
    return code;
  }
}

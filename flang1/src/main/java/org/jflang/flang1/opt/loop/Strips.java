package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;

/**
 * Cuts a loop of unit step into strips, so that several loops can run over each strip in turn:
 *
 * <pre>
 * i = first
 * do start = first, last, 256
 *   end = start + min(255, last - start)
 *   do i = start, end; ...
 * </pre>
 *
 * The index ends with the value that the whole loop would have left.
 */
final class Strips {
  private final Compilation comp;
  private final Ops ops;
  private final LoopBuilder make;
  private final LoopStmt loop;
  private final LoopBounds bounds;
  private final int trips;
  private final LoopVersioning versioning;
  private final @AstId int start;
  private final @AstId int end;

  Strips(LoopPass pass, LoopStmt loop, LoopBounds bounds, int trips) {
    this.loop = loop;
    this.bounds = bounds;
    this.trips = trips;
    comp = pass.comp;
    ops = pass.ops;
    make = pass.make;
    versioning = new LoopVersioning(comp, ops, make, pass.costs);
    start = make.variable("start", comp.types.index);
    end = make.variable("end", comp.types.index);
  }

  /** The number of the trip within its strip, from 0. */
  @AstId
  int place() {
    return ahead(ops.convert(bounds.index(), comp.types.index));
  }

  private @AstId int ahead(@AstId int value) {
    return bounds.step() > 0 ? ops.minus(value, start) : ops.minus(start, value);
  }

  /** A loop over one strip, with the order of the whole. */
  LoopStmt over(List<Stmt> body) {
    int type = comp.ast.type(bounds.index());
    int head =
        make.head(
            bounds.index(),
            ops.convert(start, type),
            ops.convert(end, type),
            make.step(loop),
            comp.ast.loopOrder(loop.node));
    return new LoopStmt(loop.row, head, body, loop.endRow);
  }

  /** What takes the loop's place, given what is done for each strip. */
  List<Stmt> around(List<Stmt> each) {
    List<Stmt> code = new ArrayList<>();
    int last = make.saved(loop, "last", ops.convert(make.last(loop), comp.types.index), code);
    code.add(make.assign(loop, bounds.index(), make.first(loop)));
    int further = ops.min(ahead(last), comp.build.index(trips - 1L));
    Stmt limit =
        make.assign(
            loop, end, bounds.step() > 0 ? ops.plus(start, further) : ops.minus(start, further));
    int head =
        make.head(
            start,
            ops.convert(bounds.index(), comp.types.index),
            last,
            comp.build.index(bounds.step() * trips),
            LoopOrder.SEQUENTIAL);
    code.add(new LoopStmt(loop.row, head, LoopBuilder.join(List.of(limit), each), loop.endRow));
    return code;
  }

  /** Keeps the loop as it is for few trips, where starting a strip would show in their time. */
  List<Stmt> unlessShort(List<Stmt> inStrips) {
    Affine spare = bounds.count().plus(-VectorCosts.LEAST_TRIPS);
    return versioning.choose(
        loop, RuntimeCondition.nonNegative(comp, spare), inStrips, List.of(make.inScalars(loop)));
  }
}

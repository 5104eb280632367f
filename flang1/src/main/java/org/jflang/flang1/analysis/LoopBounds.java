package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/**
 * The values that the index of a counted loop takes. Its limits are those that it has when it has
 * trips, in terms of what holds where the loop starts.
 */
public record LoopBounds(@AstId int index, Affine first, Affine last, long step) {
  /** Null unless the index is an integer that only the loop changes, by a constant step. */
  public static LoopBounds of(
      Compilation comp, LoopAnalyses analyses, LoopStmt loop, Definitions before) {
    Ast ast = comp.ast;
    if (!ast.is(loop.node, AstKind.LOOP)) {
      return null;
    }
    int control = ast.loopControl(loop.node);
    int index = ast.loopControlIndex(control);
    int type = ast.type(index);
    if (!comp.types.isInteger(type) || comp.types.kind(type) > comp.types.kind(comp.types.index)) {
      return null;
    }
    int written = ast.loopControlStep(control);
    Affine step = written == NONE ? Affine.of(1) : Affine.of(comp, written);
    if (!step.isConstant() || step.is(0) || analyses.effects(loop.body).mayWrite(index)) {
      return null;
    }
    Affine first = before.affine(ast.loopControlFirst(control));
    Affine last = before.affine(ast.loopControlLast(control));
    if (step.is(1)) {
      last = last.minus(first).plus(1).ifPositive(comp).plus(first).plus(-1);
    } else if (step.is(-1)) {
      first = first.minus(last).plus(1).ifPositive(comp).plus(last).plus(-1);
    }
    return new LoopBounds(index, first, last, step.constant());
  }

  public boolean hasUnitStep() {
    return Math.abs(step) == 1;
  }

  /** No value of the index is lower. */
  public Affine low() {
    return step > 0 ? first : last;
  }

  public Affine high() {
    return step > 0 ? last : first;
  }

  /**
   * With a unit step, the number of trips. With any step, it is positive only if there are some.
   */
  public Affine count() {
    return high().minus(low()).plus(1);
  }

  /** The condition that the value of the index after the last trip fits its type. */
  public RuntimeCondition endsInRange(Compilation comp) {
    long most = -1L >>> (Long.SIZE + 1 - Byte.SIZE * comp.types.kind(comp.ast.type(index)));
    return most > Integer.MAX_VALUE
        ? RuntimeCondition.ALWAYS
        : RuntimeCondition.nonNegative(
            comp, last.times(-Long.signum(step)).plus(most - Math.abs(step)));
  }
}

package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;

/** Counts the elements of an array constructor before it is built, where that is safe and cheap. */
public final class ItemCount extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;

  public ItemCount(ProcedureContext context, RuntimeChecks checks, ArrayValues values) {
    super(context);
    this.checks = checks;
    this.values = values;
  }

  /** The settled count, or NONE with nothing emitted. */
  @AstId
  int of(@AstId int[] items) {
    boolean followsCall = false;
    for (int item : items) {
      // A function could change what the count was taken from.
      if (constantSize(item) == Shapes.UNKNOWN && (followsCall || !isCountable(item))) {
        return NONE;
      }
      followsCall |= ast.has(item, AstFlag.CALLS);
    }
    int count = build.zero;
    for (int item : items) {
      count = emit.save(ops.plus(count, count(item)));
    }
    return count;
  }

  private long constantSize(@AstId int item) {
    return ast.is(item, AstKind.IMPLIED_DO)
        ? Shapes.UNKNOWN
        : comp.shapes.constantSize(ast.shape(item));
  }

  /** Of one turn of an implied DO. */
  private long turnSize(@AstId int loop) {
    long size = 0;
    for (int item : comp.astli.items(ast.impliedDoItems(loop))) {
      if (constantSize(item) == Shapes.UNKNOWN) {
        return Shapes.UNKNOWN;
      }
      size += constantSize(item);
    }
    return size;
  }

  private boolean isCountable(@AstId int item) {
    if (ast.is(item, AstKind.IMPLIED_DO)) {
      int control = ast.impliedDoControl(item);
      return turnSize(item) != Shapes.UNKNOWN
          && types.isInteger(ast.type(ast.loopControlIndex(control)))
          && !ast.has(ast.loopControlFirst(control), AstFlag.CALLS)
          && !ast.has(ast.loopControlLast(control), AstFlag.CALLS)
          && !ast.has(ast.loopControlStep(control), AstFlag.CALLS);
    }
    return ast.isLvalue(item) && !ast.has(item, AstFlag.CALLS) && !comp.symbols.isCoindexed(item);
  }

  private @AstId int count(@AstId int item) {
    if (constantSize(item) != Shapes.UNKNOWN) {
      return build.index(constantSize(item));
    }
    if (!ast.is(item, AstKind.IMPLIED_DO)) {
      return ops.max(values.size(value(item)), build.zero);
    }
    int control = ast.impliedDoControl(item);
    int first = index(ast.loopControlFirst(control));
    int last = index(ast.loopControlLast(control));
    int step = checks.step(index(ast.loopControlStep(control)));
    return ops.timesConstant(
        ops.extent(first, last, step == NONE ? build.one : step), turnSize(item));
  }
}

package org.jflang.flang1.expand.intrinsic.array;

import java.util.function.Consumer;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Check;

/**
 * A DIM argument, which may be known only at run time. Its operations choose among the dimensions
 * with selections, which fold away when it is constant.
 */
final class DimArgument extends AbstractExpander {
  /** Settled, and counted from 0. */
  private final @AstId int number;

  private final boolean isLater;

  /** An absent argument means the first dimension. */
  DimArgument(ProcedureContext context, @AstId int argument, int rank) {
    super(context);
    number =
        rank == 1 ? build.zero : emit.save(ops.plusConstant(scalarOr(argument, build.one), -1));
    isLater = comp.constants.isInteger(number) && !isKnownAs(0);
    if (comp.options.has(Check.BOUNDS)) {
      emit.ifThen(
          ops.or(ops.less(number, build.zero), ops.less(build.index(rank - 1L), number)),
          () -> emit.fail("DIM= is not between 1 and " + rank));
    }
  }

  private DimArgument(@AstId int number, boolean isLater, ProcedureContext context) {
    super(context);
    this.number = number;
    this.isLater = isLater;
  }

  /** Emits an action twice, unless it is known whether this is the first dimension. */
  void firstOrLater(int rank, Consumer<DimArgument> action) {
    emit.ifElse(
        is(0),
        () -> action.accept(new DimArgument(build.zero, false, context)),
        () -> action.accept(new DimArgument(rank == 2 ? build.one : number, true, context)));
  }

  /** Whether it is certainly this dimension, counted from 0. */
  boolean isKnownAs(int dim) {
    return comp.constants.is(number, dim);
  }

  /** Whether it is certainly not the first dimension. */
  boolean isKnownAsLater() {
    return isLater;
  }

  private @AstId int is(int dim) {
    return isLater && dim == 0 ? build.logical(false) : ops.equal(number, build.index(dim));
  }

  private @AstId int isAfter(int dim) {
    return isLater && dim == 0 ? build.logical(true) : ops.less(build.index(dim), number);
  }

  /** This dimension's entry in a list. */
  @AstId
  int of(@AstId int[] values) {
    int chosen = values[0];
    for (int dim = 1; dim < values.length; dim++) {
      chosen = ops.select(is(dim), values[dim], chosen);
    }
    return emit.save(chosen);
  }

  @AstId
  int[] removeFrom(@AstId int[] values) {
    @AstId int[] fewer = new @AstId int[values.length - 1];
    for (int dim = 0; dim < fewer.length; dim++) {
      fewer[dim] = emit.save(ops.select(isAfter(dim), values[dim], values[dim + 1]));
    }
    return fewer;
  }

  @AstId
  int[] insertInto(@AstId int[] values, @AstId int value) {
    @AstId int[] more = new @AstId int[values.length + 1];
    for (int dim = 0; dim < more.length; dim++) {
      int before = dim < values.length ? values[dim] : value;
      int after = dim > (isLater ? 1 : 0) ? values[dim - 1] : before;
      more[dim] = emit.save(ops.select(is(dim), value, ops.select(isAfter(dim), before, after)));
    }
    return more;
  }

  @AstId
  int[] replaceIn(@AstId int[] values, @AstId int value) {
    @AstId int[] changed = new @AstId int[values.length];
    for (int dim = 0; dim < changed.length; dim++) {
      changed[dim] = emit.save(ops.select(is(dim), value, values[dim]));
    }
    return changed;
  }
}

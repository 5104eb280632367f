package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * MATMUL of two matrices by the BLAS that the program is linked with, for {@code -fexternal-blas}.
 */
final class BlasProducts extends AbstractExpander {
  /** Up to this many multiplications, calling the library does not pay. */
  private static final int SMALL_WORK = 30 * 30 * 30;

  private final ArrayValues values;

  BlasProducts(ProcedureContext context, ArrayValues values) {
    super(context);
    this.values = values;
  }

  /** Stores the product if the BLAS can take the operands, and gives whether it has. */
  @AstId
  int tryMultiply(View result, View left, View right) {
    int type = result.type();
    String routine = routineFor(type);
    if (!comp.options.has(Switch.EXTERNAL_BLAS)
        || routine.isEmpty()
        || result.rank() != 2
        || !types.sameTypeAndKind(left.type(), right.type())) {
      return build.logical(false);
    }
    int rows = extents(left)[0];
    int inner = extents(left)[1];
    int columns = extents(right)[1];
    int done = emit.variableHolding("multiplied", build.zero);
    emit.ifThen(
        ops.less(build.index(SMALL_WORK), ops.times(ops.times(rows, inner), columns)),
        () ->
            emit.assign(
                done,
                emit.runtime(
                    RuntimeEntry.MATMUL_BY_BLAS,
                    ops.addressOf(external(routine)),
                    result.address(),
                    left.address(),
                    left.strides()[0],
                    left.strides()[1],
                    right.address(),
                    right.strides()[0],
                    right.strides()[1],
                    rows,
                    inner,
                    columns,
                    build.index(types.kind(type)),
                    values.elementBytes(result))));
    return ops.less(build.zero, done);
  }

  private String routineFor(@DtypeId int type) {
    if (!types.isReal(type) && !types.isComplex(type)) {
      return "";
    }
    return switch (types.kind(type)) {
      case 4 -> types.isReal(type) ? "sgemm" : "cgemm";
      case 8 -> types.isReal(type) ? "dgemm" : "zgemm";
      default -> "";
    };
  }

  private @SymId int external(String name) {
    int procedure = comp.symbols.create(name, SymKind.PROCEDURE, NONE, NONE);
    syms.set(procedure, SymFlag.EXTERNAL);
    return procedure;
  }
}

package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/** DOT_PRODUCT and MATMUL. */
public final class ExpandProducts extends AbstractExpander implements IntrinsicFamily {
  /** From this height, and this many multiplications, the runtime's blocked kernel is faster. */
  private static final int KERNEL_ROWS = 8;

  private static final int KERNEL_WORK = 1500;

  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final ElementalOperations operations;

  public ExpandProducts(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.temporaries = temporaries;
    this.operations = operations;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case DOT_PRODUCT ->
          dotProduct(ast.type(reference), operand(reference, 0), operand(reference, 1));
      case MATMUL -> matmul(ast.type(reference), argument(reference, 0), argument(reference, 1));
      default -> null;
    };
  }

  private Value operand(@AstId int reference, int position) {
    return operations.converted(value(argument(reference, position)), ast.type(reference));
  }

  private @AstId int times(@DtypeId int type, @AstId int left, @AstId int right) {
    return ops.binary(
        types.isLogical(type) ? Operator.LAND : Operator.MUL,
        ops.convert(left, type),
        ops.convert(right, type));
  }

  private Value dotProduct(@DtypeId int type, Value left, Value right) {
    Value terms =
        values.arithmetic(
            type,
            pair ->
                times(
                    type,
                    types.isComplex(type)
                        ? ops.machine(type, IlmUnary.CONJUGATE, pair[0])
                        : pair[0],
                    pair[1]),
            left,
            right);
    return sum(type, comp.shd.upper(terms.shape(), 0), index -> at(terms, index));
  }

  private interface Term {
    Value at(@AstId int index);
  }

  private Value sum(@DtypeId int type, @AstId int count, Term term) {
    Accumulator total =
        new TotalAccumulators(context, emit::variableHolding)
            .start(types.isLogical(type) ? Intrinsic.ANY : Intrinsic.SUM, type);
    emit.loop(count, index -> total.add(term.at(index), new @AstId int[] {index}));
    return total.result();
  }

  private boolean isTranspose(@AstId int expr) {
    return ast.is(expr, AstKind.INTRINSIC)
        && ast.intrinsicId(expr) == Intrinsic.TRANSPOSE
        && ast.alias(expr) == NONE;
  }

  /** An operand in memory; TRANSPOSE only exchanges its strides. */
  private View matrix(@AstId int expr) {
    if (!isTranspose(expr)) {
      return view(expr);
    }
    View stored = view(argument(expr, 0));
    @AstId int[] extents = extents(stored);
    int shape = comp.shapes.ofExtents(extents[1], extents[0]);
    @AstId int[] strides = {stored.strides()[1], stored.strides()[0]};
    return new View(
        stored.type(),
        stored.address(),
        NONE,
        shape,
        comp.shd.lowers(shape),
        strides,
        false,
        stored.origin());
  }

  private View matmul(@DtypeId int type, @AstId int left, @AstId int right) {
    if (isTranspose(left) && comp.shapes.rankOf(right) == 1) {
      View stored = view(argument(left, 0));
      return matmul(type, view(right), stored);
    }
    if (isTranspose(right) && comp.shapes.rankOf(left) == 1) {
      View vector = view(left);
      return matmul(type, view(argument(right, 0)), vector);
    }
    return hasKernel(type, ast.type(left), ast.type(right))
        ? matmul(type, matrix(left), matrix(right))
        : matmul(type, view(left), view(right));
  }

  /** The kernel adds up blocks of terms, and fuses where the processor can. */
  private boolean hasKernel(@DtypeId int type, @DtypeId int left, @DtypeId int right) {
    return !comp.options.has(Switch.ORDERED_REDUCTIONS)
        && !comp.options.has(Switch.UNFUSED_RUNTIME)
        && types.isReal(type)
        && (types.kind(type) == 4 || types.kind(type) == 8)
        && types.sameTypeAndKind(left, right);
  }

  /** The innermost loop always runs down a column. */
  private View matmul(@DtypeId int type, View left, View right) {
    int inner = comp.shd.upper(left.shape(), left.rank() - 1);
    checks.sameExtent(ops.text("MATMUL"), left.rank() - 1, inner, comp.shd.upper(right.shape(), 0));
    @AstId int[] columns = Shapes.without(extents(right), 0);
    if (left.rank() == 1) {
      View result = temporaries.allocate(type, NONE, comp.shapes.ofExtents(columns));
      emit.loop(
          columns[0],
          column ->
              emit.assign(
                  load(at(result, column)),
                  load(
                      sum(
                          type,
                          inner,
                          k ->
                              register(
                                  times(type, load(at(left, k)), load(at(right, k, column))))))));
      return result;
    }
    int rows = comp.shd.upper(left.shape(), 0);
    View result =
        temporaries.allocate(type, NONE, comp.shapes.ofExtents(Shapes.with(columns, 0, rows)));
    emit.fillBytes(result.address(), 0, values.bytes(result));
    int isLarge = build.logical(false);
    if (right.rank() == 2 && hasKernel(type, left.type(), right.type())) {
      isLarge =
          ops.and(
              ops.and(
                  ops.binary(Operator.GE, rows, build.index(KERNEL_ROWS)),
                  ops.less(build.index(2), columns[0])),
              ops.less(build.index(KERNEL_WORK), ops.times(ops.times(rows, inner), columns[0])));
    }
    int byKernel = isLarge;
    emit.ifThen(
        ops.not(new BlasProducts(context, values).tryMultiply(result, left, right)),
        () ->
            emit.ifElse(
                byKernel, () -> addByKernel(result, left, right), () -> add(result, left, right)));
    return result;
  }

  private void addByKernel(View result, View left, View right) {
    emit.runtime(
        RuntimeEntry.MATMUL,
        result.address(),
        left.address(),
        left.strides()[0],
        left.strides()[1],
        right.address(),
        right.strides()[0],
        right.strides()[1],
        extents(left)[0],
        extents(left)[1],
        extents(right)[1],
        build.index(types.kind(result.type())));
  }

  private void add(View result, View left, View right) {
    int type = result.type();
    int rows = extents(left)[0];
    emit.forEach(
        comp.shapes.ofExtents(Shapes.with(Shapes.without(extents(right), 0), 0, extents(left)[1])),
        place -> {
          int factor = emit.save(load(at(right, place)));
          emit.loop(
              rows,
              row -> {
                int total = load(at(result, Shapes.with(Shapes.without(place, 0), 0, row)));
                int term = times(type, load(at(left, row, place[0])), factor);
                emit.assign(
                    total,
                    ops.binary(types.isLogical(type) ? Operator.LOR : Operator.ADD, total, term));
              });
        });
  }
}

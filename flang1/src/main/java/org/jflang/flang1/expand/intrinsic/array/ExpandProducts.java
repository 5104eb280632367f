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
import org.jflang.shared.runtime.ProductNumbers;
import org.jflang.shared.runtime.RuntimeEntry;

/** DOT_PRODUCT and MATMUL. */
public final class ExpandProducts extends AbstractExpander implements IntrinsicFamily {
  /** From so many multiplications of numbers or parts, the runtime's kernels are faster. */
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
    return hasKernel(type)
        ? matmul(type, matrix(left), matrix(right))
        : matmul(type, view(left), view(right));
  }

  /** The kernels add up blocks of terms, and fuse where the processor can. */
  private boolean hasKernel(@DtypeId int type) {
    boolean mayRound =
        !comp.options.has(Switch.ORDERED_REDUCTIONS) && !comp.options.has(Switch.UNFUSED_RUNTIME);
    return (types.isInteger(type) || (mayRound && (types.isReal(type) || types.isComplex(type))))
        && (types.kind(type) == 4 || types.kind(type) == 8);
  }

  private View matmul(@DtypeId int type, View left, View right) {
    int inner = comp.shd.upper(left.shape(), left.rank() - 1);
    checks.sameExtent(ops.text("MATMUL"), left.rank() - 1, inner, comp.shd.upper(right.shape(), 0));
    @AstId int[] columns = Shapes.without(extents(right), 0);
    int shape =
        comp.shapes.ofExtents(
            left.rank() == 1 ? columns : Shapes.with(columns, 0, extents(left)[0]));
    View result = temporaries.allocate(type, NONE, shape);
    emit.fillBytes(result.address(), 0, values.bytes(result));
    Runnable inline =
        left.rank() == 1 ? () -> dots(result, left, right) : () -> add(result, left, right);
    emit.ifThen(
        left.rank() == 1
            ? build.logical(true)
            : ops.not(new BlasProducts(context, values).tryMultiply(result, left, right)),
        () ->
            emit.ifElse(
                kernelPays(result, left, right), () -> addByKernel(result, left, right), inline));
    return result;
  }

  private @AstId int kernelPays(View result, View left, View right) {
    int type = result.type();
    boolean converts =
        !types.sameTypeAndKind(left.type(), type) || !types.sameTypeAndKind(right.type(), type);
    // A copy of the matrix would take as long as its product with a vector.
    if (!hasKernel(type) || (converts && result.rank() == 1)) {
      return build.logical(false);
    }
    int terms = ops.times(values.size(result), extents(right)[0]);
    return ops.less(build.index(KERNEL_WORK / (types.isComplex(type) ? 4 : 1)), terms);
  }

  private void addByKernel(View result, View first, View second) {
    int type = result.type();
    View left = temporaries.inMemory(operations.converted(first, type));
    View right = temporaries.inMemory(operations.converted(second, type));
    ProductNumbers numbers =
        types.isInteger(type)
            ? ProductNumbers.INTEGER
            : types.isReal(type) ? ProductNumbers.REAL : ProductNumbers.COMPLEX;
    emit.runtime(
        RuntimeEntry.MATMUL_OF,
        result.address(),
        left.address(),
        left.rank() == 1 ? build.zero : left.strides()[0],
        left.strides()[left.rank() - 1],
        right.address(),
        right.strides()[0],
        right.rank() == 1 ? build.zero : right.strides()[1],
        left.rank() == 1 ? build.one : extents(left)[0],
        extents(right)[0],
        right.rank() == 1 ? build.one : extents(right)[1],
        build.index(types.kind(type)),
        build.index(numbers.code()));
  }

  private void dots(View result, View vector, View matrix) {
    int type = result.type();
    emit.loop(
        extents(matrix)[1],
        column -> {
          Term term = k -> register(times(type, load(at(vector, k)), load(at(matrix, k, column))));
          emit.assign(load(at(result, column)), load(sum(type, extents(vector)[0], term)));
        });
  }

  /** The innermost loop runs down a column. */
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

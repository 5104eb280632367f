package org.jflang.flang1.transform.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.IntrinsicFamily;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.flang1.transform.expand.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmUnary;

/** DOT_PRODUCT and MATMUL. */
public final class Products extends Mechanism implements IntrinsicFamily {
  public Products(Expansion expansion) {
    super(expansion);
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case DOT_PRODUCT ->
          dotProduct(ast.type(reference), operand(reference, 0), operand(reference, 1));
      case MATMUL ->
          matmul(ast.type(reference), view(argument(reference, 0)), view(argument(reference, 1)));
      default -> null;
    };
  }

  private Value operand(@AstId int reference, int position) {
    return expansion.evaluator.converted(value(argument(reference, position)), ast.type(reference));
  }

  private @AstId int times(@DtypeId int type, @AstId int left, @AstId int right) {
    return ops.binary(
        types.isLogical(type) ? Operator.LAND : Operator.MUL,
        ops.convert(left, type),
        ops.convert(right, type));
  }

  private Value dotProduct(@DtypeId int type, Value left, Value right) {
    Value terms =
        expansion.values.arithmetic(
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
        new Totals(expansion).start(types.isLogical(type) ? Intrinsic.ANY : Intrinsic.SUM, type);
    emit.loop(count, index -> total.add(term.at(index), new @AstId int[] {index}));
    return total.result();
  }

  /** The innermost loop always runs down a column. */
  private View matmul(@DtypeId int type, View left, View right) {
    int inner = comp.shd.upper(left.shape(), left.rank() - 1);
    expansion.checks.sameExtent(
        ops.text("MATMUL"), left.rank() - 1, inner, comp.shd.upper(right.shape(), 0));
    @AstId int[] columns = Shapes.without(extents(right), 0);
    if (left.rank() == 1) {
      View result = expansion.temporaries.allocate(type, NONE, comp.shapes.ofExtents(columns));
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
        expansion.temporaries.allocate(
            type, NONE, comp.shapes.ofExtents(Shapes.with(columns, 0, rows)));
    emit.fillBytes(result.address(), 0, expansion.values.bytes(result));
    emit.forEach(
        comp.shapes.ofExtents(Shapes.with(columns, 0, inner)),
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
    return result;
  }
}

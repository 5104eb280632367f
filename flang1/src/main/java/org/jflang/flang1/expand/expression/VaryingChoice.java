package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/** A conditional expression whose shape, length or dynamic type depends on the operand chosen. */
final class VaryingChoice extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final @AstId int expr;
  private final @AstId int address;
  private final @AstId int length;
  private final @AstId int table;
  private final @AstId int bytes;
  private final AstList extents = new AstList();

  VaryingChoice(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Temporaries temporaries,
      @AstId int expr) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.temporaries = temporaries;
    this.expr = expr;
    boolean isPolymorphic = types.isPolymorphic(ast.type(expr));
    address = emit.variable("chosen", types.address);
    length = types.isCharacter(ast.type(expr)) ? emit.variable("length", types.index) : NONE;
    table = isPolymorphic ? emit.variable("type", types.address) : NONE;
    bytes = isPolymorphic ? emit.variable("bytes", types.index) : NONE;
    for (int dim = 0; dim < comp.shapes.rankOf(expr); dim++) {
      extents.add(emit.variable("extent", types.index));
    }
  }

  View evaluate() {
    int condition = emit.save(scalar(ast.conditionalCondition(expr)));
    emit.when(condition, () -> take(ast.conditionalIfTrue(expr)));
    emit.when(ops.not(condition), () -> take(ast.conditionalIfFalse(expr)));
    int type = ast.type(expr);
    if (table != NONE) {
      type = dynamicTypes.with(type, emit.settle(table), emit.settle(bytes));
    }
    for (int extent : extents.toArray()) {
      emit.settle(extent);
    }
    return values.contiguous(
        type,
        emit.settle(address),
        length == NONE ? NONE : emit.settle(length),
        comp.shapes.ofExtents(extents.toArray()),
        Origin.PRIVATE);
  }

  private void take(@AstId int operand) {
    View copy = temporaries.copy(value(operand));
    emit.assign(address, copy.address());
    if (length != NONE) {
      emit.assign(length, copy.length());
    }
    if (table != NONE) {
      emit.assign(table, dynamicTypes.table(copy.type()));
      emit.assign(bytes, values.elementBytes(copy));
    }
    for (int dim = 0; dim < extents.size(); dim++) {
      emit.assign(extents.get(dim), extents(copy)[dim]);
    }
  }
}

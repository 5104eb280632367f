package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.fold.Real;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmUnary;

/** What the families of elemental functions share. */
abstract class ElementalFamily extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final ElementalOperations operations;
  private final OptionalArguments optionals;

  ElementalFamily(
      ProcedureContext context,
      ArrayValues values,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context);
    this.values = values;
    this.operations = operations;
    this.optionals = optionals;
  }

  /** Applies an operation to the first arguments of a reference, which are numbers. */
  final Value arithmetic(@AstId int reference, int count, ArrayValues.Arithmetic operation) {
    return arithmetic(reference, operation, operands(reference, count));
  }

  /** The operation is given settled operands, and its result is converted. */
  final Value arithmetic(
      @AstId int reference, ArrayValues.Arithmetic operation, Value... operands) {
    int type = ast.type(reference);
    return values.arithmetic(
        type, scalars -> ops.convert(operation.apply(emit.saveAll(scalars)), type), operands);
  }

  /** The first arguments of a reference, or as many as it has. */
  final Value[] operands(@AstId int reference, int count) {
    Value[] operands = new Value[Math.min(count, argumentCount(reference))];
    Arrays.setAll(operands, i -> value(argument(reference, i)));
    return operands;
  }

  final int argumentCount(@AstId int reference) {
    return comp.argt.count(ast.intrinsicArguments(reference));
  }

  /** An optional argument, in the type of the number that stands for it when it is absent. */
  final Value optional(@AstId int actual, @AstId int otherwise, Value... others) {
    int shape = values.commonShape(others);
    boolean givesTheShape = shape == NONE && ast.shape(actual) != NONE;
    return operations.converted(
        givesTheShape ? value(actual) : optionals.valueOr(actual, register(otherwise), shape),
        ast.type(otherwise));
  }

  /** A whole number in the type of another operand. */
  final @AstId int like(@AstId int model, long value) {
    return ops.number(ast.type(model), value);
  }

  final @AstId int isNegative(@AstId int number) {
    return ops.less(number, like(number, 0));
  }

  final @AstId int isZero(@AstId int number) {
    return ops.equal(number, like(number, 0));
  }

  final @AstId int absolute(@AstId int number) {
    int type = ast.type(number);
    return ops.machine(
        types.isComplex(type) ? types.real(types.kind(type)) : type, IlmUnary.ABSOLUTE, number);
  }

  final @AstId int math(IlmFunction function, @AstId int... operands) {
    return ops.math(ast.type(operands[0]), function, operands);
  }

  final RealFormat format(@AstId int real) {
    return RealFormat.ofKind(types.kind(ast.type(real)));
  }

  final @AstId int constant(Real value) {
    return build.constant(new ScalarConstants(comp).of(value));
  }

  final @AstId int isFinite(@AstId int real) {
    return ops.less(absolute(real), constant(format(real).infinity()));
  }

  /** The greatest or the least value of an INTEGER or UNSIGNED type. */
  final @AstId int limit(@DtypeId int type, boolean greatest) {
    ScalarConstants scalars = new ScalarConstants(comp);
    return build.constant(scalars.of(type, scalars.limit(type, greatest)));
  }
}

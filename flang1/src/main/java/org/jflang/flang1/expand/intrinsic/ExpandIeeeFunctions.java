package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.runtime.IeeeClass;
import org.jflang.shared.runtime.IeeeOperation;
import org.jflang.shared.runtime.RuntimeEntry;

/** The functions of IEEE_ARITHMETIC. Values are classified by their bits, which raises no flag. */
public final class ExpandIeeeFunctions extends ElementalFamily {
  /** In the order of {@link IeeeOperation}. */
  private static final List<Operator> RELATIONS =
      List.of(Operator.EQ, Operator.NE, Operator.LT, Operator.LE, Operator.GT, Operator.GE);

  private final ArrayValues values;
  private final Temporaries temporaries;
  private final OptionalArguments optionals;

  public ExpandIeeeFunctions(
      ProcedureContext context,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context, values, operations, optionals);
    this.values = values;
    this.temporaries = temporaries;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case IEEE_IS_FINITE -> arithmetic(reference, 1, a -> hasFiniteExponent(a[0]));
      case IEEE_IS_NAN -> arithmetic(reference, 1, a -> isNan(a[0]));
      case IEEE_IS_NEGATIVE ->
          arithmetic(reference, 1, a -> ops.and(hasSign(a[0]), ops.not(isNan(a[0]))));
      case IEEE_IS_NORMAL -> arithmetic(reference, 1, a -> isNormal(a[0]));
      case IEEE_SIGNBIT -> arithmetic(reference, 1, a -> hasSign(a[0]));
      case IEEE_UNORDERED -> arithmetic(reference, 2, a -> ops.or(isNan(a[0]), isNan(a[1])));
      case IEEE_COPY_SIGN ->
          arithmetic(
              reference,
              2,
              a -> ops.select(hasSign(a[1]), negated(absolute(a[0])), absolute(a[0])));
      case IEEE_NEXT_AFTER -> arithmetic(reference, 2, a -> nextAfter(a[0], a[1]));
      case IEEE_FMA -> arithmetic(reference, 3, a -> math(IlmFunction.FUSED_MULTIPLY_ADD, a));
      case IEEE_CLASS -> classes(reference);
      case IEEE_VALUE ->
          arithmetic(
              reference,
              a -> valueOf(a[0], a[1]),
              value(argument(reference, 0)),
              codes(value(argument(reference, 1))));
      case IEEE_RINT -> rounded(reference);
      case IEEE_OPERATION -> arithmetic(reference, 3, a -> operation(a[2], a[0], a[1]));
      default -> null;
    };
  }

  private @AstId int bits(@AstId int real) {
    int kind = types.kind(ast.type(real));
    int bytes = kind > Long.BYTES ? 2 * Long.BYTES : kind;
    return ops.machine(types.integer(bytes), IlmConversion.BITS, real);
  }

  private @AstId int magnitude(@AstId int x) {
    return bits(absolute(x));
  }

  private @AstId int infinity(@AstId int x) {
    return bits(constant(format(x).infinity()));
  }

  private @AstId int quietNan(@AstId int x) {
    return magnitude(constant(format(x).nan()));
  }

  private @AstId int isNan(@AstId int x) {
    return isNegative(ops.machine(IlmBinary.SUBTRACT, opaqueInfinity(x), magnitude(x)));
  }

  private @AstId int hasFiniteExponent(@AstId int x) {
    return isNegative(ops.machine(IlmBinary.SUBTRACT, magnitude(x), opaqueInfinity(x)));
  }

  /**
   * Many processors' vectors can subtract integers of 8 bytes, but not compare them. If LLVM knew
   * the value, it would turn the sign of the difference back into a comparison.
   */
  private @AstId int opaqueInfinity(@AstId int x) {
    return types.kind(ast.type(x)) == Long.BYTES
        ? bits(ops.opaque(constant(format(x).infinity())))
        : infinity(x);
  }

  private @AstId int hasSign(@AstId int x) {
    return ops.not(ops.equal(bits(x), magnitude(x)));
  }

  private @AstId int isBelowTiny(@AstId int x) {
    return ops.less(magnitude(x), bits(constant(format(x).tiny())));
  }

  private @AstId int isNormal(@AstId int x) {
    return ops.or(isZero(magnitude(x)), isNormalAndNotZero(x));
  }

  private @AstId int isNormalAndNotZero(@AstId int x) {
    return ops.and(ops.not(isBelowTiny(x)), ops.less(magnitude(x), infinity(x)));
  }

  private @AstId int negated(@AstId int x) {
    return ops.unary(Operator.NEG, x);
  }

  /** A direction of another kind might round to X itself, so it is compared in the wider kind. */
  private @AstId int nextAfter(@AstId int x, @AstId int y) {
    int type = ast.type(x);
    if (types.kind(ast.type(y)) <= types.kind(type)) {
      return math(IlmFunction.NEXT_AFTER, x, ops.convert(y, type));
    }
    int wide = ops.convert(x, ast.type(y));
    int far = constant(format(x).infinity());
    int towards =
        ops.select(ops.less(wide, y), far, ops.select(ops.less(y, wide), negated(far), x));
    return math(
        IlmFunction.NEXT_AFTER, x, ops.select(isNan(y), constant(format(x).nan()), towards));
  }

  private Value classes(@AstId int reference) {
    int type = ast.type(reference);
    return values.elemental(
        type,
        NONE,
        x -> {
          View result = temporaries.allocate(type, NONE, NONE);
          int code = ExpandIeeeStatuses.code(ops, types, result);
          int real = emit.save(load(x[0]));
          emit.ifElse(
              isNormalAndNotZero(real),
              () -> emit.assign(code, withSignOf(real, code(IeeeClass.POSITIVE_NORMAL))),
              () -> emit.assign(code, unusualClassOf(real)));
          return result;
        },
        value(argument(reference, 0)));
  }

  private @AstId int withSignOf(@AstId int x, @AstId int positive) {
    return ops.select(hasSign(x), ops.plusConstant(positive, 1), positive);
  }

  private @AstId int unusualClassOf(@AstId int x) {
    int positive =
        ops.select(
            isBelowTiny(x), code(IeeeClass.POSITIVE_SUBNORMAL), code(IeeeClass.POSITIVE_INF));
    positive = ops.select(isZero(magnitude(x)), code(IeeeClass.POSITIVE_ZERO), positive);
    return ops.select(
        isNan(x),
        ops.select(
            ops.less(magnitude(x), quietNan(x)),
            code(IeeeClass.SIGNALING_NAN),
            code(IeeeClass.QUIET_NAN)),
        withSignOf(x, positive));
  }

  private @AstId int code(IeeeClass named) {
    return build.integer(types.integer(Integer.BYTES), named.code());
  }

  private Value codes(Value enumerators) {
    return values.elemental(
        types.integer(Integer.BYTES),
        NONE,
        one -> register(ExpandIeeeStatuses.code(ops, types, (View) one[0])),
        enumerators);
  }

  private @AstId int valueOf(@AstId int x, @AstId int wanted) {
    int type = ast.type(x);
    int quietBit = ops.minus(quietNan(x), infinity(x));
    int signaling = ops.plus(infinity(x), ops.divide(quietBit, like(quietBit, 2)));
    int chosen =
        ops.select(
            ops.equal(wanted, code(IeeeClass.SIGNALING_NAN)),
            ops.machine(type, IlmConversion.BITS, signaling),
            constant(format(x).nan()));
    chosen = signed(wanted, IeeeClass.POSITIVE_ZERO, like(x, 0), chosen);
    chosen =
        signed(
            wanted,
            IeeeClass.POSITIVE_SUBNORMAL,
            ops.machine(type, IlmConversion.BITS, quietBit),
            chosen);
    chosen = signed(wanted, IeeeClass.POSITIVE_NORMAL, like(x, 1), chosen);
    return signed(wanted, IeeeClass.POSITIVE_INF, constant(format(x).infinity()), chosen);
  }

  private @AstId int signed(
      @AstId int wanted, IeeeClass positive, @AstId int value, @AstId int otherwise) {
    return ops.select(
        ops.equal(wanted, code(positive)),
        value,
        ops.select(
            ops.equal(wanted, ops.plusConstant(code(positive), 1)), negated(value), otherwise));
  }

  private Value rounded(@AstId int reference) {
    Value x = value(argument(reference, 0));
    OptionalArguments.MaybeAbsent mode = optionals.optional(argument(reference, 1));
    int byMode = build.index(IeeeOperation.RINT_BY_MODE.code());
    if (comp.constants.is(mode.present(), true)) {
      return arithmetic(reference, a -> call(byMode, a[0], a[1]), x, codes(mode.value()));
    }
    int operation = ops.select(mode.present(), byMode, build.index(IeeeOperation.RINT.code()));
    int type = types.integer(Integer.BYTES);
    Value chosen =
        mode.value() == null
            ? register(build.integer(type, 0))
            : optionals.valueOr(
                mode,
                this::codes,
                register(build.integer(type, 0)),
                x.isScalar() ? mode.value().shape() : x.shape());
    return arithmetic(reference, a -> call(operation, a[0], a[1]), x, chosen);
  }

  /** Comparisons and extremes need the runtime only for NaNs, and for sizes that are equal. */
  private @AstId int operation(@AstId int code, @AstId int x, @AstId int y) {
    int variant = (int) comp.constants.longOf(code) - IeeeOperation.MAX.code();
    if (variant < 0 || ast.type(x) != ast.type(y)) {
      return call(code, x, y);
    }
    int relation = (int) comp.constants.longOf(code) - IeeeOperation.QUIET_EQ.code();
    int result = emit.variable("ieee", ast.type(x));
    emit.ifElse(
        ops.or(ops.or(isNan(x), isNan(y)), ops.equal(magnitude(x), magnitude(y))),
        () -> emit.assign(result, call(code, x, y)),
        () ->
            emit.assign(
                result,
                relation < 0
                    ? extreme(x, y, (variant & 1) != 0, (variant & 4) != 0)
                    : ops.select(
                        ops.binary(RELATIONS.get(relation % RELATIONS.size()), x, y),
                        like(x, 1),
                        like(x, 0))));
    return emit.settle(result);
  }

  private @AstId int extreme(@AstId int x, @AstId int y, boolean byMagnitude, boolean least) {
    int isLess = byMagnitude ? ops.less(magnitude(x), magnitude(y)) : ops.less(x, y);
    return least ? ops.select(isLess, x, y) : ops.select(isLess, y, x);
  }

  private @AstId int call(@AstId int operation, @AstId int x, @AstId int y) {
    boolean isWide = types.kind(ast.type(x)) > Double.BYTES;
    int type = types.real(isWide ? 2 * Double.BYTES : Double.BYTES);
    return emit.runtime(
        isWide ? RuntimeEntry.IEEE_QUAD : RuntimeEntry.IEEE_DOUBLE,
        operation,
        ops.convert(x, type),
        ops.convert(y, type));
  }
}

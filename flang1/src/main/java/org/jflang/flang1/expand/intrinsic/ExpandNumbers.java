package org.jflang.flang1.expand.intrinsic;

import java.math.BigInteger;
import java.util.Arrays;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.intrinsics.IoStatus;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmUnary;

/** The numeric functions. All are inline. */
public final class ExpandNumbers extends ElementalFamily {
  private final ArrayValues values;
  private final Strings strings;
  private final Temporaries temporaries;
  private final StringExpressions stringExpressions;
  private final ElementalOperations operations;
  private final OptionalArguments optionals;

  public ExpandNumbers(
      ProcedureContext context,
      ArrayValues values,
      Strings strings,
      Temporaries temporaries,
      StringExpressions stringExpressions,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context, values, operations, optionals);
    this.values = values;
    this.strings = strings;
    this.temporaries = temporaries;
    this.stringExpressions = stringExpressions;
    this.operations = operations;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    return switch (id) {
      case ABS -> arithmetic(reference, 1, a -> absolute(a[0]));
      case AIMAG -> arithmetic(reference, 1, a -> ops.machine(type, IlmUnary.IMAGINARY_PART, a[0]));
      case CONJG -> arithmetic(reference, 1, a -> ops.machine(type, IlmUnary.CONJUGATE, a[0]));
      case AINT -> arithmetic(reference, 1, a -> math(IlmFunction.TRUNCATE, a));
      case ANINT -> arithmetic(reference, 1, a -> math(IlmFunction.ROUND, a));
      case CEILING -> arithmetic(reference, 1, a -> ops.machine(type, IlmConversion.CEILING, a[0]));
      case FLOOR -> arithmetic(reference, 1, a -> ops.machine(type, IlmConversion.FLOOR, a[0]));
      case NINT -> arithmetic(reference, 1, a -> ops.machine(type, IlmConversion.NEAREST, a[0]));
      case CMPLX -> complex(reference);
      case DIM -> arithmetic(reference, 2, a -> difference(a[0], a[1]));
      case DPROD ->
          arithmetic(
              reference,
              2,
              a -> ops.binary(Operator.MUL, ops.convert(a[0], type), ops.convert(a[1], type)));
      case MAX, MIN ->
          types.isCharacter(type)
              ? new ExpandCharacters(
                      context,
                      values,
                      strings,
                      temporaries,
                      stringExpressions,
                      operations,
                      optionals)
                  .function(id, reference)
              : extreme(reference, id == Intrinsic.MAX);
      case MOD -> arithmetic(reference, 2, a -> ops.remainder(a[0], a[1]));
      case MODULO -> arithmetic(reference, 2, a -> modulo(a[0], a[1]));
      case SIGN -> arithmetic(reference, 2, a -> sign(a[0], a[1]));
      case ISNAN -> arithmetic(reference, 1, a -> ops.binary(Operator.NE, a[0], a[0]));
      case IS_IOSTAT_END ->
          arithmetic(reference, 1, a -> ops.equal(a[0], like(a[0], IoStatus.END)));
      case IS_IOSTAT_EOR ->
          arithmetic(reference, 1, a -> ops.equal(a[0], like(a[0], IoStatus.END_OF_RECORD)));
      case OUT_OF_RANGE -> outOfRange(reference);
      default -> null;
    };
  }

  private Value complex(@AstId int reference) {
    int part = types.real(types.kind(ast.type(reference)));
    Value x = operations.converted(value(argument(reference, 0)), part);
    Value y = optional(argument(reference, 1), ops.number(part, 0), x);
    return arithmetic(reference, a -> ops.complex(a[0], a[1]), x, y);
  }

  /** A difference that is not wanted is not computed, since it could overflow. */
  private @AstId int difference(@AstId int x, @AstId int y) {
    int isZero = ops.binary(Operator.LE, x, y);
    return ops.machine(
        IlmBinary.SUBTRACT, ops.select(isZero, like(x, 0), x), ops.select(isZero, like(x, 0), y));
  }

  /** An absent argument stands for a value that never wins, and so does a NaN after the first. */
  private Value extreme(@AstId int reference, boolean greatest) {
    int type = ast.type(reference);
    Value[] required = operands(reference, 2);
    Value[] all = Arrays.copyOf(required, argumentCount(reference));
    int loser =
        types.isReal(type)
            ? constant(RealFormat.ofKind(types.kind(type)).infinity().withSign(greatest))
            : limit(type, !greatest);
    for (int i = 2; i < all.length; i++) {
      all[i] = optional(argument(reference, i), loser, required);
    }
    IlmBinary operator = greatest ? IlmBinary.MAXIMUM : IlmBinary.MINIMUM;
    return arithmetic(
        reference,
        a -> {
          int best = a[0];
          for (int i = 1; i < a.length; i++) {
            best = ops.machine(operator, a[i], best);
          }
          return best;
        },
        all);
  }

  private @AstId int modulo(@AstId int a, @AstId int p) {
    int rest = emit.save(ops.remainder(a, p));
    int wrongSign =
        ops.and(ops.not(isZero(rest)), ops.binary(Operator.LNEQV, isNegative(rest), isNegative(p)));
    int result = ops.machine(IlmBinary.ADD, rest, ops.select(wrongSign, p, like(p, 0)));
    return types.isReal(ast.type(a)) ? math(IlmFunction.COPY_SIGN, result, p) : result;
  }

  private @AstId int sign(@AstId int a, @AstId int b) {
    if (types.isReal(ast.type(a))) {
      return math(IlmFunction.COPY_SIGN, a, ops.convert(b, ast.type(a)));
    }
    int same = ops.binary(Operator.LEQV, isNegative(a), isNegative(b));
    return ops.select(same, a, ops.machine(IlmBinary.SUBTRACT, like(a, 0), a));
  }

  private Value outOfRange(@AstId int reference) {
    int mold = ast.type(argument(reference, 1));
    Value x = value(argument(reference, 0));
    Value round = optional(argument(reference, 2), build.logical(false), x);
    return arithmetic(reference, a -> outOfRange(a[0], mold, a[1]), x, round);
  }

  private @AstId int outOfRange(@AstId int x, @DtypeId int mold, @AstId int round) {
    int type = ast.type(x);
    if (types.isReal(mold)) {
      int overflows = ops.not(isFinite(ops.convert(x, mold)));
      return types.isReal(type) ? ops.and(isFinite(x), overflows) : overflows;
    }
    ScalarConstants scalars = new ScalarConstants(comp);
    BigInteger least = scalars.limit(mold, false);
    BigInteger greatest = scalars.limit(mold, true);
    if (types.isIntegral(type)) {
      int low = build.constant(scalars.of(type, least.max(scalars.limit(type, false))));
      int high = build.constant(scalars.of(type, greatest.min(scalars.limit(type, true))));
      return ops.or(ops.less(x, low), ops.less(high, x));
    }
    int whole =
        emit.save(ops.select(round, math(IlmFunction.ROUND, x), math(IlmFunction.TRUNCATE, x)));
    // Both limits are exact, or else infinite.
    int low = constant(format(x).of(least));
    int beyond = constant(format(x).of(greatest.add(BigInteger.ONE)));
    return ops.not(
        ops.and(
            isFinite(x), ops.and(ops.binary(Operator.GE, whole, low), ops.less(whole, beyond))));
  }
}

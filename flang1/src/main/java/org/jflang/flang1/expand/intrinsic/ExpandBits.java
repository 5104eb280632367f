package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.assign.ElementwiseAssignment;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmUnary;

/** The bit procedures. All are inline, and a shift by the whole width is defined. */
public final class ExpandBits extends ElementalFamily {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final ElementwiseAssignment elementwise;

  public ExpandBits(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      ElementalOperations operations,
      OptionalArguments optionals,
      ElementwiseAssignment elementwise) {
    super(context, values, operations, optionals);
    this.checks = checks;
    this.values = values;
    this.elementwise = elementwise;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    return switch (id) {
      case BGE -> compare(reference, IlmCondition.ABOVE_OR_EQUAL);
      case BGT -> compare(reference, IlmCondition.ABOVE);
      case BLE -> compare(reference, IlmCondition.BELOW_OR_EQUAL);
      case BLT -> compare(reference, IlmCondition.BELOW);
      case BTEST -> checked(reference, 2, a -> ops.not(isZero(and(a[0], bit(a[0], a[1])))));
      case IAND -> checked(reference, 2, a -> and(a[0], a[1]));
      case IOR -> checked(reference, 2, a -> or(a[0], a[1]));
      case IEOR -> checked(reference, 2, a -> ops.machine(IlmBinary.XOR, a[0], a[1]));
      case NOT -> checked(reference, 1, a -> not(a[0]));
      case IBCLR -> checked(reference, 2, a -> and(a[0], not(bit(a[0], a[1]))));
      case IBSET -> checked(reference, 2, a -> or(a[0], bit(a[0], a[1])));
      case IBITS -> checked(reference, 3, a -> and(right(a[0], a[1]), lowBits(type, a[2])));
      case MERGE_BITS -> checked(reference, 3, a -> merge(a[0], a[1], a[2]));
      case MASKR -> checked(reference, 1, a -> lowBits(type, a[0]));
      case MASKL -> checked(reference, 1, a -> not(right(ops.number(type, -1), a[0])));
      case LEADZ -> checked(reference, 1, a -> count(IlmUnary.LEADING_ZEROS, a[0]));
      case TRAILZ -> checked(reference, 1, a -> count(IlmUnary.TRAILING_ZEROS, a[0]));
      case POPCNT -> checked(reference, 1, a -> count(IlmUnary.POPULATION_COUNT, a[0]));
      case POPPAR ->
          checked(reference, 1, a -> and(count(IlmUnary.POPULATION_COUNT, a[0]), like(a[0], 1)));
      case SHIFTL -> checked(reference, 2, a -> left(a[0], a[1]));
      case SHIFTR -> checked(reference, 2, a -> right(a[0], a[1]));
      case SHIFTA -> checked(reference, 2, a -> shift(IlmBinary.SHIFT_RIGHT_SIGNED, a[0], a[1]));
      case ISHFT ->
          checked(
              reference,
              2,
              a ->
                  ops.select(
                      isNegative(a[1]),
                      right(a[0], ops.unary(Operator.NEG, a[1])),
                      left(a[0], a[1])));
      case DSHIFTL ->
          checked(reference, 3, a -> or(left(a[0], a[2]), right(a[1], rest(type, a[2]))));
      case DSHIFTR ->
          checked(reference, 3, a -> or(left(a[0], rest(type, a[2])), right(a[1], a[2])));
      case ISHFTC -> rotation(reference);
      default -> null;
    };
  }

  @Override
  public boolean subroutine(Intrinsic id, @AstId int reference) {
    if (id != Intrinsic.MVBITS) {
      return false;
    }
    Value[] operands = operands(reference, 5);
    Value to = operands[3];
    Value moved =
        values.arithmetic(
            to.type(),
            a -> {
              checkCounts(id, to.type(), a);
              return merge(
                  left(right(a[0], a[1]), a[4]), a[3], left(lowBits(to.type(), a[2]), a[4]));
            },
            operands);
    elementwise.overwrite(to, moved, null);
    return true;
  }

  private Value checked(@AstId int reference, int count, ArrayValues.Arithmetic operation) {
    Intrinsic id = ast.intrinsicId(reference);
    boolean takesBits = id != Intrinsic.MASKL && id != Intrinsic.MASKR;
    return arithmetic(
        reference,
        count,
        a -> {
          checkCounts(id, ast.type(takesBits ? a[0] : reference), a);
          return operation.apply(a);
        });
  }

  /** Under {@code -fcheck=bits}: positions, lengths and shifts must lie within an integer. */
  private void checkCounts(Intrinsic id, @DtypeId int type, @AstId int[] a) {

    int bits = build.index(Byte.SIZE * (long) types.kind(type));
    int zero = build.zero;
    switch (id) {
      case BTEST, IBCLR, IBSET ->
          checks.bitCount("POS of " + id, a[1], zero, ops.plusConstant(bits, -1));
      case MASKL, MASKR -> checks.bitCount("I of " + id, a[0], zero, bits);
      case SHIFTL, SHIFTR, SHIFTA -> checks.bitCount("SHIFT of " + id, a[1], zero, bits);
      case DSHIFTL, DSHIFTR -> checks.bitCount("SHIFT of " + id, a[2], zero, bits);
      case ISHFT -> checks.bitCount("SHIFT of " + id, a[1], ops.minus(zero, bits), bits);
      case ISHFTC -> {
        checks.bitCount("SIZE of " + id, a[2], build.one, bits);
        checks.bitCount("SHIFT of " + id, a[1], ops.minus(zero, build.toIndex(a[2])), a[2]);
      }
      case IBITS, MVBITS -> {
        int room = ops.minus(bits, build.toIndex(a[2]));
        checks.bitCount("LEN of " + id, a[2], zero, bits);
        checks.bitCount((id == Intrinsic.IBITS ? "POS of " : "FROMPOS of ") + id, a[1], zero, room);
        if (id == Intrinsic.MVBITS) {
          checks.bitCount("TOPOS of " + id, a[4], zero, room);
        }
      }
      default -> {}
    }
  }

  private Value compare(@AstId int reference, IlmCondition condition) {
    return checked(
        reference, 2, a -> ops.machine(condition, unsigned(a[0], a[1]), unsigned(a[1], a[0])));
  }

  /** An integer extended with zeros to the wider of its own kind and another's. */
  private @AstId int unsigned(@AstId int i, @AstId int other) {
    int type = ast.type(other);
    return types.kind(ast.type(i)) < types.kind(type)
        ? ops.machine(type, IlmConversion.UNSIGNED, i)
        : i;
  }

  private Value rotation(@AstId int reference) {
    int type = ast.type(reference);
    Value[] given = operands(reference, 2);
    Value size = optional(argument(reference, 2), width(type), given);
    return arithmetic(
        reference,
        a -> {
          checkCounts(Intrinsic.ISHFTC, type, a);
          int shift = ops.convert(a[1], type);
          int leftward = emit.save(ops.select(isNegative(a[1]), ops.plus(shift, a[2]), shift));
          int mask = emit.save(lowBits(type, a[2]));
          int turned = or(left(a[0], leftward), right(and(a[0], mask), ops.minus(a[2], leftward)));
          return merge(turned, a[0], mask);
        },
        given[0],
        given[1],
        size);
  }

  private @AstId int width(@DtypeId int type) {
    return build.integer(type, Byte.SIZE * (long) types.kind(type));
  }

  /** The width less a count. */
  private @AstId int rest(@DtypeId int type, @AstId int count) {
    return ops.minus(width(type), ops.convert(count, type));
  }

  private @AstId int count(IlmUnary what, @AstId int i) {
    return ops.machine(ast.type(i), what, i);
  }

  private @AstId int and(@AstId int i, @AstId int j) {
    return ops.machine(IlmBinary.AND, i, j);
  }

  private @AstId int or(@AstId int i, @AstId int j) {
    return ops.machine(IlmBinary.OR, i, j);
  }

  private @AstId int not(@AstId int i) {
    return ops.machine(ast.type(i), IlmUnary.NOT, i);
  }

  private @AstId int merge(@AstId int whereSet, @AstId int whereClear, @AstId int mask) {
    return or(and(whereSet, mask), and(whereClear, not(mask)));
  }

  private @AstId int shift(IlmBinary how, @AstId int i, @AstId int count) {
    return ops.machine(how, i, ops.convert(count, ast.type(i)));
  }

  private @AstId int left(@AstId int i, @AstId int count) {
    return shift(IlmBinary.SHIFT_LEFT, i, count);
  }

  private @AstId int right(@AstId int i, @AstId int count) {
    return shift(IlmBinary.SHIFT_RIGHT, i, count);
  }

  private @AstId int bit(@AstId int model, @AstId int position) {
    return left(like(model, 1), position);
  }

  private @AstId int lowBits(@DtypeId int type, @AstId int count) {
    return not(left(ops.number(type, -1), count));
  }
}

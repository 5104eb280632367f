package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jflang.flang1.lower.Frame.Cell;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.IlmSet;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.ilm.IlmUnary;

/**
 * Makes floating-point operations so that one which the source skips signals nothing. LLVM takes
 * them to have no effect, and computes them ahead of their conditions. Its constrained operations
 * would prevent that, but vectorisation too. So each operation depends on a zero that comes from a
 * volatile load, above which it cannot move.
 *
 * <p>A loop that can be vectorised loads that zero once, before its first trip. Each condition in
 * it gives a mask, and the operands of idle lanes become 0 or 1:
 *
 * <pre>
 *   if (a(i) > 0) a(i) = 1/a(i)     mask = -(a(i) > 0) xor zero
 *                                   if (odd(mask)) a(i) = 1/(a(i) and mask or 1.0 and not mask)
 * </pre>
 */
final class ExceptionGuard {
  private static final IlmType MASK = IlmType.I32;

  private final Frame frame;
  private final Globals globals;
  private final IlmBuilder code;
  private final boolean isOn;

  /** The zeros that have been loaded since control last had a choice, by their type. */
  private final Map<IlmType, @IlmId Integer> zeros = new EnumMap<>(IlmType.class);

  /** The values that cannot be had any earlier than they are. */
  private final IlmSet pinned = new IlmSet();

  /** The mask with which control arrives at each label in a vector loop. */
  private final Map<Integer, Cell> arrivals = new HashMap<>();

  private final IlmList outerMasks = new IlmList();

  /** NONE outside a vector loop. */
  private @IlmId int loopZero = NONE;

  /** NONE outside the IF constructs of a vector loop. */
  private @IlmId int mask = NONE;

  /** How many of the open IF constructs have no mask of their own. */
  private int harmlessDepth;

  /** Unless it is on, it adds nothing to the operations. */
  ExceptionGuard(Frame frame, Globals globals, boolean isOn) {
    this.globals = globals;
    this.frame = frame;
    this.isOn = isOn;
    code = frame.code;
  }

  boolean isOn() {
    return isOn;
  }

  // ---- Control

  /** Control may have come here another way, or might not have come. */
  void newBlock() {
    zeros.clear();
  }

  /** The loop holds no loop, call or jump. */
  void enterVectorLoop() {
    loopZero = loadZero(MASK);
  }

  void leaveLoop() {
    loopZero = NONE;
    newBlock();
  }

  boolean isInVectorLoop() {
    return loopZero != NONE;
  }

  /** Notes an array element that each trip of the vector loop loads anew. */
  void varies(@IlmId int element) {
    pinned.add(element);
  }

  /** A construct in which nothing can signal needs no mask of its own. */
  void openIf(BooleanSupplier maySignal) {
    outerMasks.add(mask);
    if (harmlessDepth > 0 || (isInVectorLoop() && !maySignal.getAsBoolean())) {
      harmlessDepth++;
    }
  }

  void closeIf(int end) {
    code.place(end);
    mask = outerMasks.removeLast();
    harmlessDepth = Math.max(harmlessDepth - 1, 0);
    newBlock();
  }

  /** The branch tests one bit of the mask, so LLVM never learns that the others are set. */
  void branch(@IlmId int condition, int ifTrue, int ifFalse) {
    if (!isInVectorLoop() || harmlessDepth > 0) {
      code.branch(condition, ifTrue, ifFalse);
      return;
    }
    int holds =
        code.binary(
            IlmBinary.XOR, code.unary(IlmUnary.NEGATE, code.convert(condition, MASK)), loopZero);
    int taken = amongActive(holds);
    arrival(ifTrue).set(taken);
    arrival(ifFalse).set(amongActive(code.unary(IlmUnary.NOT, holds)));
    int lowestBit = code.binary(IlmBinary.AND, taken, code.integer(MASK, 1));
    code.branch(code.compare(IlmCondition.NOT_EQUAL, lowestBit, code.zero(MASK)), ifTrue, ifFalse);
  }

  /** Places a label to which only {@link #branch} leads. */
  void place(int label) {
    code.place(label);
    newBlock();
    if (isInVectorLoop() && harmlessDepth == 0) {
      mask = arrival(label).get();
    }
  }

  private @IlmId int amongActive(@IlmId int lanes) {
    return mask == NONE ? lanes : code.binary(IlmBinary.AND, mask, lanes);
  }

  private Cell arrival(int label) {
    return arrivals.computeIfAbsent(label, unused -> frame.cell("mask", MASK));
  }

  // ---- Operations on any type

  @IlmId
  int binary(IlmBinary operator, @IlmId int left, @IlmId int right, IlmLicence licence) {
    boolean isExtreme = operator == IlmBinary.MINIMUM || operator == IlmBinary.MAXIMUM;
    if (!guards(left) || (isExtreme && licence == IlmLicence.REORDER)) {
      return code.binary(operator, left, right, licence);
    }
    if (operator == IlmBinary.DIVIDE) {
      return quotient(left, right);
    }
    boolean isSum = operator == IlmBinary.ADD || operator == IlmBinary.SUBTRACT;
    int neutral = isSum || isExtreme ? 0 : 1;
    if (!guards(right)) {
      return pin(code.binary(operator, guarded(left, neutral), right, licence));
    }
    // LLVM must still recognise a running total.
    if (licence != IlmLicence.EXACT) {
      return pin(code.binary(operator, left, guarded(right, neutral), licence));
    }
    @IlmId int[] pair = guardedPair(left, right, neutral);
    return pin(code.binary(operator, pair[0], pair[1], licence));
  }

  /**
   * The divisor is always hidden, or LLVM would turn {@code 1/merge(x, 1.0, c)} into {@code
   * merge(1/x, 1.0, c)}. A quotient of kind 4 is computed in kind 8, which rounds to the same: LLVM
   * divides two of kind 4 in a vector of four, whose other lanes compute 0/0.
   */
  private @IlmId int quotient(@IlmId int dividend, @IlmId int divisor) {
    IlmType type = code.type(dividend);
    IlmType wide = type == IlmType.F32 ? IlmType.F64 : type;
    int left = code.convert(mask == NONE ? dividend : masked(dividend, 0), wide);
    int right = hidden(code.convert(mask == NONE ? divisor : masked(divisor, 1), wide));
    return pin(code.convert(code.binary(IlmBinary.DIVIDE, left, right), type));
  }

  @IlmId
  int compare(IlmCondition condition, @IlmId int left, @IlmId int right) {
    if (!guards(left)) {
      return code.compare(condition, left, right);
    }
    @IlmId int[] pair = guardedPair(left, right, 0);
    return code.compare(condition, pair[0], pair[1]);
  }

  @IlmId
  int unary(IlmUnary operator, @IlmId int operand) {
    boolean signals = operator == IlmUnary.ABSOLUTE && IlmTypes.isComplex(code.type(operand));
    return code.unary(operator, isOn && signals ? guarded(operand, 0) : operand);
  }

  @IlmId
  int convert(IlmConversion method, @IlmId int operand, IlmType type) {
    IlmType from = code.type(operand);
    boolean rounds =
        IlmTypes.isInteger(from)
            && isFloating(type)
            && IlmTypes.bits(from) >= IlmTypes.bits(IlmTypes.part(type));
    if (!isOn || from == type || method == IlmConversion.BITS || !(rounds || isFloating(from))) {
      return method == IlmConversion.NUMERIC
          ? code.convert(operand, type)
          : code.convert(method, operand, type);
    }
    return pin(code.convert(method, guarded(operand, 0), type));
  }

  /** A vector loop has only functions that signal nothing at zero. */
  @IlmId
  int math(IlmFunction function, @IlmId int[] operands) {
    if (!isOn || function == IlmFunction.COPY_SIGN) {
      return code.math(function, operands);
    }
    IlmList kept = new IlmList();
    for (int operand : operands) {
      kept.add(guards(operand) ? guarded(operand, 0) : operand);
    }
    return pin(code.math(function, kept.toArray()));
  }

  // ---- Operands

  private boolean guards(@IlmId int operand) {
    return isOn && isFloating(code.type(operand));
  }

  private static boolean isFloating(IlmType type) {
    return IlmTypes.isReal(IlmTypes.part(type));
  }

  private @IlmId int pin(@IlmId int value) {
    pinned.add(value);
    return value;
  }

  /** One operand holds an operation in place, but each could make an idle lane signal. */
  private @IlmId int[] guardedPair(@IlmId int left, @IlmId int right, int neutral) {
    if (mask != NONE) {
      return new @IlmId int[] {masked(left, neutral), masked(right, neutral)};
    }
    if (pinned.contains(left) || pinned.contains(right)) {
      return new @IlmId int[] {left, right};
    }
    return frame.module.ilm.ops().is(right, IlmKind.CONSTANT)
        ? new @IlmId int[] {hidden(left), right}
        : new @IlmId int[] {left, hidden(right)};
  }

  private @IlmId int guarded(@IlmId int operand, int neutral) {
    if (mask != NONE) {
      return masked(operand, neutral);
    }
    return pinned.contains(operand) ? operand : hidden(operand);
  }

  /** The same value, which LLVM knows nothing of before the zero is loaded. */
  private @IlmId int hidden(@IlmId int value) {
    IlmType type = code.type(value);
    if (IlmTypes.isComplex(type)) {
      return code.complex(
          hidden(code.unary(IlmUnary.REAL_PART, value)),
          hidden(code.unary(IlmUnary.IMAGINARY_PART, value)));
    }
    int zero =
        isInVectorLoop()
            ? code.convert(loopZero, bitsType(type))
            : bits(zeros.computeIfAbsent(type, this::loadZero));
    return code.convert(IlmConversion.BITS, code.binary(IlmBinary.XOR, bits(value), zero), type);
  }

  /** The same value in the active lanes, and 0 or 1 in the idle ones. */
  private @IlmId int masked(@IlmId int value, int neutral) {
    IlmType type = code.type(value);
    if (IlmTypes.isComplex(type)) {
      return code.complex(
          masked(code.unary(IlmUnary.REAL_PART, value), neutral),
          masked(code.unary(IlmUnary.IMAGINARY_PART, value), 0));
    }
    int active = code.convert(mask, bitsType(type));
    int kept = code.binary(IlmBinary.AND, bits(value), active);
    if (neutral != 0) {
      int filler = bits(code.convert(code.integer(MASK, neutral), type));
      kept =
          code.binary(
              IlmBinary.OR,
              kept,
              code.binary(IlmBinary.AND, filler, code.unary(IlmUnary.NOT, active)));
    }
    return code.convert(IlmConversion.BITS, kept, type);
  }

  private @IlmId int loadZero(IlmType type) {
    int address = code.staticAddress(globals.zeros());
    return code.load(
        type,
        address,
        new Access(IlmTypes.alignment(type, frame.module.ilm.target()), true, NONE, 0));
  }

  private @IlmId int bits(@IlmId int value) {
    return code.convert(IlmConversion.BITS, value, bitsType(code.type(value)));
  }

  private static IlmType bitsType(IlmType type) {
    return type == IlmType.F80 ? IlmType.I128 : IlmTypes.integer(IlmTypes.bits(type) / Byte.SIZE);
  }
}

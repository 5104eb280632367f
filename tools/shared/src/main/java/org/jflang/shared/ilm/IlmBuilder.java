package org.jflang.shared.ilm;

import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmAliasClassId;
import org.jflang.shared.ids.IlmCaseId;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ids.IlmLoopId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.IlmVariableId;

/**
 * Appends the operations of one procedure, working out their types. Integer arithmetic that changes
 * nothing, which address calculations are full of, is left out.
 */
public final class IlmBuilder {
  /** How a load or a store reaches memory. */
  public record Access(
      int alignment, boolean isVolatile, @IlmAliasClassId int aliasClass, int region) {
    /** The region of all variables' own storage. Those below it are parts of it. */
    public static final int ALL_STORAGE = -1;

    public static Access plain(int alignment) {
      return new Access(alignment, false, Ids.NONE, 0);
    }
  }

  private final IlmModule ilm;
  private final Ilm ops;
  private final @IlmGlobalId int procedure;
  private int line;
  private @IlmFileId int file = Ids.NONE;
  private int labels;

  /** Starts the body of a procedure whose signature is set. No other may be under way. */
  public IlmBuilder(IlmModule ilm, @IlmGlobalId int procedure) {
    this.ilm = ilm;
    this.ops = ilm.ops();
    this.procedure = procedure;
  }

  /** Sets the source line of the operations that follow. */
  public void locate(@IlmFileId int newFile, int newLine) {
    file = newFile;
    line = newLine;
  }

  public IlmType type(@IlmId int value) {
    return ops.type(value);
  }

  /** The integer type as wide as an address. */
  public IlmType sizeType() {
    return IlmTypes.size(ilm.target());
  }

  public @IlmId int constant(IlmType type, long low, long high) {
    return add(ops.newConstant(type, line, file, low, high));
  }

  /** An integer, of which the type keeps the low bits. */
  public @IlmId int integer(IlmType type, long value) {
    int unused = Math.max(0, Long.SIZE - IlmTypes.bits(type));
    return constant(type, value << unused >> unused, type == IlmType.I128 && value < 0 ? -1 : 0);
  }

  public @IlmId int size(long value) {
    return integer(sizeType(), value);
  }

  public @IlmId int truth(boolean value) {
    return constant(IlmType.TRUTH, value ? 1 : 0, 0);
  }

  /** The value of any scalar type whose bits are all zero. */
  public @IlmId int zero(IlmType type) {
    int zero = constant(IlmTypes.part(type), 0, 0);
    return IlmTypes.isComplex(type) ? complex(zero, zero) : zero;
  }

  /** Whether a value is an integer constant of at most 64 bits. */
  public boolean isConstant(@IlmId int value) {
    return ops.is(value, IlmKind.CONSTANT)
        && IlmTypes.isInteger(type(value))
        && type(value) != IlmType.I128;
  }

  public long constantValue(@IlmId int value) {
    return ops.constantLow(value);
  }

  public @IlmId int parameter(int index) {
    IlmInterface table = ilm.interfaces();
    int slot = table.signatureParametersAt(ilm.globals().procedureSignature(procedure), index);
    return add(ops.newParameter(IlmTypes.carrier(table.slotType(slot)), line, file, index));
  }

  public @IlmId int staticAddress(@IlmGlobalId int global) {
    return add(ops.newStaticAddress(IlmType.PTR, line, file, global));
  }

  public @IlmId int frameAddress(@IlmLocalId int local) {
    return add(ops.newFrameAddress(IlmType.PTR, line, file, local));
  }

  public @IlmId int index(@IlmId int base, @IlmId int offset, long scale, boolean inBounds) {
    return is(offset, 0) || scale == 0
        ? base
        : add(ops.newIndex(IlmType.PTR, line, file, base, offset, scale, inBounds));
  }

  /** An address some bytes further on in the same object. */
  public @IlmId int offset(@IlmId int base, long bytes) {
    return bytes == 0 ? base : index(base, size(bytes), 1, true);
  }

  public @IlmId int unary(IlmUnary operator, @IlmId int operand) {
    return unary(operator, operand, IlmLicence.EXACT);
  }

  public @IlmId int unary(IlmUnary operator, @IlmId int operand, IlmLicence licence) {
    IlmType type =
        switch (operator) {
          case ABSOLUTE, REAL_PART, IMAGINARY_PART -> IlmTypes.part(type(operand));
          default -> type(operand);
        };
    return add(ops.newUnary(type, line, file, operator, operand, licence));
  }

  public @IlmId int binary(IlmBinary operator, @IlmId int left, @IlmId int right) {
    return binary(operator, left, right, IlmLicence.EXACT);
  }

  public @IlmId int binary(
      IlmBinary operator, @IlmId int left, @IlmId int right, IlmLicence licence) {
    int simpler = simplify(operator, left, right);
    return simpler != Ids.NONE
        ? simpler
        : add(ops.newBinary(type(left), line, file, operator, left, right, licence));
  }

  private @IlmId int simplify(IlmBinary operator, @IlmId int left, @IlmId int right) {
    if (isConstant(left) && isConstant(right)) {
      long a = constantValue(left);
      long b = constantValue(right);
      return switch (operator) {
        case ADD -> integer(type(left), a + b);
        case SUBTRACT -> integer(type(left), a - b);
        case MULTIPLY -> integer(type(left), a * b);
        case MINIMUM -> a < b ? left : right;
        case MAXIMUM -> a > b ? left : right;
        default -> Ids.NONE;
      };
    }
    return switch (operator) {
      case ADD -> is(right, 0) ? left : is(left, 0) ? right : Ids.NONE;
      case SUBTRACT -> is(right, 0) ? left : Ids.NONE;
      case MULTIPLY ->
          is(right, 1) || is(left, 0) ? left : is(left, 1) || is(right, 0) ? right : Ids.NONE;
      case DIVIDE -> is(right, 1) ? left : Ids.NONE;
      default -> Ids.NONE;
    };
  }

  private boolean is(@IlmId int value, long constant) {
    return isConstant(value) && constantValue(value) == constant;
  }

  public @IlmId int compare(IlmCondition condition, @IlmId int left, @IlmId int right) {
    return add(ops.newCompare(IlmType.TRUTH, line, file, condition, left, right));
  }

  /** Converts so as to keep the value. */
  public @IlmId int convert(@IlmId int operand, IlmType type) {
    if (type(operand) != type && isConstant(operand) && IlmTypes.isInteger(type)) {
      return integer(type, constantValue(operand));
    }
    return convert(IlmConversion.NUMERIC, operand, type);
  }

  public @IlmId int convert(IlmConversion method, @IlmId int operand, IlmType type) {
    return type(operand) == type ? operand : add(ops.newConvert(type, line, file, method, operand));
  }

  public @IlmId int complex(@IlmId int real, @IlmId int imaginary) {
    return add(ops.newComplex(IlmTypes.complex(type(real)), line, file, real, imaginary));
  }

  public @IlmId int select(@IlmId int condition, @IlmId int ifTrue, @IlmId int ifFalse) {
    return add(ops.newSelect(type(ifTrue), line, file, condition, ifTrue, ifFalse));
  }

  public @IlmId int math(IlmFunction function, @IlmId int... operands) {
    IlmType type =
        switch (function) {
          case EXPONENT -> IlmType.I32;
          case BESSEL_JN, BESSEL_YN -> type(operands[1]);
          default -> type(operands[0]);
        };
    return add(ops.newMath(type, line, file, function, operands));
  }

  public @IlmId int load(IlmType type, @IlmId int address, Access access) {
    return add(
        ops.newLoad(
            type,
            line,
            file,
            address,
            access.alignment(),
            access.isVolatile(),
            access.aliasClass(),
            access.region()));
  }

  public void store(@IlmId int address, @IlmId int value, Access access) {
    add(
        ops.newStore(
            IlmType.VOID,
            line,
            file,
            address,
            value,
            access.alignment(),
            access.isVolatile(),
            access.aliasClass(),
            access.region()));
  }

  public void copy(
      @IlmId int destination,
      @IlmId int source,
      @IlmId int bytes,
      Access access,
      boolean mayOverlap) {
    if (!is(bytes, 0)) {
      add(
          ops.newCopy(
              IlmType.VOID,
              line,
              file,
              destination,
              source,
              bytes,
              access.alignment(),
              access.isVolatile(),
              mayOverlap));
    }
  }

  public void fill(@IlmId int destination, @IlmId int pattern, @IlmId int bytes, Access access) {
    if (!is(bytes, 0)) {
      add(
          ops.newFill(
              IlmType.VOID,
              line,
              file,
              destination,
              pattern,
              bytes,
              access.alignment(),
              access.isVolatile()));
    }
  }

  /** The operands that the operation does not take are NONE. */
  public @IlmId int atomic(
      IlmType type,
      IlmAtomic operation,
      @IlmId int address,
      @IlmId int operand,
      @IlmId int expected,
      IlmMemoryOrder order,
      IlmMemoryOrder failureOrder) {
    return add(
        ops.newAtomic(
            type, line, file, operation, address, operand, expected, order, failureOrder));
  }

  public @IlmId int stackAllocate(@IlmId int bytes) {
    return add(ops.newStackAllocate(IlmType.PTR, line, file, bytes));
  }

  /** A call; {@code resultAddress} is NONE unless the result is a record. */
  public @IlmId int call(
      @IlmId int callee,
      @IlmInterfaceId int signature,
      @IlmId int[] arguments,
      @IlmId int resultAddress) {
    int result = ilm.interfaces().signatureResult(signature);
    IlmType type =
        result == Ids.NONE || resultAddress != Ids.NONE
            ? IlmType.VOID
            : ilm.interfaces().slotType(result);
    return add(ops.newCall(type, line, file, callee, signature, arguments, resultAddress));
  }

  /** Returns a value, or NONE. */
  public void leave(@IlmId int value) {
    add(ops.newReturn(IlmType.VOID, line, file, value));
  }

  public void declare(@IlmVariableId int variable, @IlmId int address, boolean isIndirect) {
    add(ops.newDeclare(IlmType.VOID, line, file, variable, address, isIndirect));
  }

  public void enterScope(@IlmScopeId int scope) {
    add(ops.newEnterScope(IlmType.VOID, line, file, scope));
  }

  /** A label that {@link #place} puts somewhere. */
  public int newLabel() {
    return ++labels;
  }

  public void place(int label) {
    add(ops.newLabel(IlmType.VOID, line, file, label));
  }

  public void jump(int label) {
    closeLoop(label, Ids.NONE);
  }

  public void closeLoop(int label, @IlmLoopId int hints) {
    add(ops.newJump(IlmType.VOID, line, file, label, hints));
  }

  public void branch(@IlmId int condition, int ifTrue, int ifFalse) {
    branch(condition, ifTrue, ifFalse, IlmLikelihood.UNKNOWN);
  }

  public void branch(@IlmId int condition, int ifTrue, int ifFalse, IlmLikelihood likelihood) {
    add(ops.newBranch(IlmType.VOID, line, file, condition, ifTrue, ifFalse, likelihood));
  }

  public void switchOn(@IlmId int selector, @IlmCaseId int[] cases, int otherwise) {
    add(ops.newSwitch(IlmType.VOID, line, file, selector, cases, otherwise));
  }

  public void unreachable() {
    add(ops.newUnreachable(IlmType.VOID, line, file));
  }

  private @IlmId int add(@IlmId int op) {
    IlmGlobal globals = ilm.globals();
    if (globals.procedureFirst(procedure) == Ids.NONE) {
      globals.setProcedureFirst(procedure, op);
    }
    globals.setProcedureLast(procedure, op);
    return op;
  }
}

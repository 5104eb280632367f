package org.jflang.shared.ilm;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;

/** Checks one procedure: operands come earlier and have the right types, and labels exist once. */
final class BodyVerifier {
  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmInterface interfaces;
  private final @IlmGlobalId int procedure;
  private final @IlmInterfaceId int signature;
  private final List<String> faults;
  private final IntSet labels = new IntOpenHashSet();

  BodyVerifier(IlmModule ilm, @IlmGlobalId int procedure, List<String> faults) {
    this.ilm = ilm;
    this.procedure = procedure;
    this.faults = faults;
    ops = ilm.ops();
    interfaces = ilm.interfaces();
    signature = ilm.globals().procedureSignature(procedure);
  }

  void check() {
    @IlmId int[] body = ilm.body(procedure);
    for (int op : body) {
      if (ops.is(op, IlmKind.LABEL) && !labels.add(ops.labelNumber(op))) {
        report(op, "repeats a label");
      }
    }
    for (int op : body) {
      ops.forEachChild(
          op,
          operand -> {
            if (operand < body[0] || operand >= op || ops.type(operand) == IlmType.VOID) {
              report(op, "uses " + operand + ", which is not an earlier value of its procedure");
            }
          });
      if (!isWellTyped(op) || (!ops.isValue(op) && !has(op, IlmType.VOID))) {
        report(op, "has a type or an operand that does not fit");
      }
      if (!findsItsLabels(op)) {
        report(op, "names a label that its procedure lacks");
      }
    }
  }

  private void report(@IlmId int op, String fault) {
    String name = ilm.globals().name(procedure);
    faults.add("ILM " + op + " (" + ops.kind(op) + ", in " + name + ") " + fault);
  }

  private boolean isWellTyped(@IlmId int op) {
    IlmType type = ops.type(op);
    return switch (ops.kind(op)) {
      case CONSTANT ->
          type == IlmType.TRUTH || (IlmTypes.isStorable(type) && !IlmTypes.isComplex(type));
      case PARAMETER -> isParameter(ops.parameterIndex(op), type);
      case STATIC_ADDRESS, FRAME_ADDRESS -> type == IlmType.PTR;
      case INDEX ->
          type == IlmType.PTR && isAddress(ops.indexBase(op)) && isInteger(ops.indexOffset(op));
      case UNARY ->
          OperatorTypeRules.fitsUnary(ops.unaryOperator(op), type, ops.type(ops.unaryOperand(op)));
      case BINARY ->
          has(ops.binaryLeft(op), type)
              && OperatorTypeRules.fitsBinary(
                  ops.binaryOperator(op), type, ops.type(ops.binaryRight(op)));
      case COMPARE ->
          type == IlmType.TRUTH
              && has(ops.compareLeft(op), ops.type(ops.compareRight(op)))
              && OperatorTypeRules.compares(
                  ops.compareCondition(op), ops.type(ops.compareLeft(op)));
      case CONVERT ->
          OperatorTypeRules.converts(ops.convertMethod(op), ops.type(ops.convertOperand(op)), type);
      case COMPLEX ->
          IlmTypes.isComplex(type)
              && has(ops.complexReal(op), IlmTypes.part(type))
              && has(ops.complexImaginary(op), IlmTypes.part(type));
      case SELECT ->
          has(ops.selectCondition(op), IlmType.TRUTH)
              && has(ops.selectIfTrue(op), type)
              && has(ops.selectIfFalse(op), type);
      case MATH ->
          OperatorTypeRules.fitsFunction(ops.mathFunction(op), type, typesOf(ops.mathOperands(op)));
      case LOAD ->
          IlmTypes.isStorable(type) && isAccess(ops.loadAddress(op), ops.loadAlignment(op));
      case STORE ->
          IlmTypes.isStorable(ops.type(ops.storeValue(op)))
              && isAccess(ops.storeAddress(op), ops.storeAlignment(op));
      case COPY ->
          isAccess(ops.copyDestination(op), ops.copyAlignment(op))
              && isAddress(ops.copySource(op))
              && isInteger(ops.copyBytes(op));
      case FILL ->
          isAccess(ops.fillDestination(op), ops.fillAlignment(op))
              && has(ops.fillPattern(op), IlmType.I8)
              && isInteger(ops.fillBytes(op));
      case ATOMIC -> fitsAtomic(op);
      case STACK_ALLOCATE -> type == IlmType.PTR && isInteger(ops.stackAllocateBytes(op));

      case CALL -> fitsCall(op);
      case RETURN -> fitsSlot(ops.returnValue(op), interfaces.signatureResult(signature));
      case DECLARE ->
          isAddress(ops.declareAddress(op)) && ilm.globals().procedureScope(procedure) != Ids.NONE;
      case ENTER_SCOPE -> ilm.globals().procedureScope(procedure) != Ids.NONE;
      case BRANCH -> has(ops.branchCondition(op), IlmType.TRUTH);
      case SWITCH -> isInteger(ops.switchSelector(op));
      case LABEL, JUMP, UNREACHABLE -> true;
    };
  }

  private List<IlmType> typesOf(@IlmId int[] values) {
    List<IlmType> types = new ArrayList<>();
    for (int value : values) {
      types.add(ops.type(value));
    }
    return types;
  }

  private boolean fitsAtomic(@IlmId int op) {
    IlmAtomic operation = ops.atomicOperation(op);
    int address = ops.atomicAddress(op);
    int operand = ops.atomicOperand(op);
    int expected = ops.atomicExpected(op);
    if ((address == Ids.NONE) != (operation == IlmAtomic.FENCE)
        || (operand == Ids.NONE) != (operation == IlmAtomic.FENCE || operation == IlmAtomic.LOAD)
        || (expected == Ids.NONE) == (operation == IlmAtomic.COMPARE_EXCHANGE)) {
      return false;
    }
    if (operation == IlmAtomic.FENCE) {
      return has(op, IlmType.VOID);
    }
    IlmType accessed = ops.type(operand == Ids.NONE ? op : operand);
    boolean isSum = operation == IlmAtomic.ADD || operation == IlmAtomic.SUBTRACT;
    return isAddress(address)
        && has(op, operation == IlmAtomic.STORE ? IlmType.VOID : accessed)
        && (expected == Ids.NONE || has(expected, accessed))
        && switch (accessed) {
          case I8, I16, I32, I64 -> true;
          case F32, F64 -> isSum;
          default -> false;
        };
  }

  private boolean fitsCall(@IlmId int call) {
    int called = ops.callSignature(call);
    int result = interfaces.signatureResult(called);
    IlmType returned = result == Ids.NONE ? IlmType.VOID : interfaces.slotType(result);
    boolean fits =
        isAddress(ops.callCallee(call))
            && ops.callArgumentsCount(call) == interfaces.signatureParametersCount(called)
            && (returned == IlmType.RECORD
                ? has(call, IlmType.VOID) && fitsSlot(ops.callResultAddress(call), result)
                : has(call, returned));
    for (int i = 0; fits && i < ops.callArgumentsCount(call); i++) {
      fits = fitsSlot(ops.callArgumentsAt(call, i), interfaces.signatureParametersAt(called, i));
    }
    return fits;
  }

  private boolean fitsSlot(@IlmId int value, @IlmInterfaceId int slot) {
    if (value == Ids.NONE || slot == Ids.NONE) {
      return value == Ids.NONE && slot == Ids.NONE;
    }
    return has(value, IlmTypes.carrier(interfaces.slotType(slot)));
  }

  private boolean isParameter(int index, IlmType type) {
    return index >= 0
        && index < interfaces.signatureParametersCount(signature)
        && type
            == IlmTypes.carrier(
                interfaces.slotType(interfaces.signatureParametersAt(signature, index)));
  }

  private boolean findsItsLabels(@IlmId int op) {
    return switch (ops.kind(op)) {
      case JUMP -> labels.contains(ops.jumpLabel(op));
      case BRANCH ->
          labels.contains(ops.branchIfTrue(op)) && labels.contains(ops.branchIfFalse(op));
      case SWITCH -> {
        boolean found = labels.contains(ops.switchOtherwise(op));
        for (int way : ops.switchCases(op)) {
          found &= labels.contains(ilm.cases().label(way));
        }
        yield found;
      }
      default -> true;
    };
  }

  private boolean isAccess(@IlmId int address, int alignment) {
    return isAddress(address) && Integer.bitCount(alignment) == 1;
  }

  private boolean isAddress(@IlmId int value) {
    return has(value, IlmType.PTR);
  }

  private boolean isInteger(@IlmId int value) {
    return IlmTypes.isInteger(ops.type(value));
  }

  private boolean has(@IlmId int value, IlmType type) {
    return ops.type(value) == type;
  }
}

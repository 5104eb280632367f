package org.jflang.flang2.codegen;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ids.IlmMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * How each operation of a loop with lanes differs from trip to trip, and whether vectors can
 * follow.
 */
final class LanePlan {
  enum Form {
    /** Alike in all trips. */
    UNIFORM,
    /** An integer or an address that follows from the loop's counter. */
    COUNTED,
    /** A real or complex value for each trip, or the store of one. */
    WIDE,
    UNSUPPORTED
  }

  final int lanes;

  /** The BRANCH that decides whether another trip follows. */
  final @IlmId int test;

  private final Ilm ops;
  private final IlmMap<Form> forms = new IlmMap<>();
  private final IlmLocalMap<Form> contents = new IlmLocalMap<>();
  private IlmType part;

  private LanePlan(Ilm ops, int lanes, @IlmId int test) {
    this.ops = ops;
    this.lanes = lanes;
    this.test = test;
  }

  /**
   * Null unless the loop is one block, whose operations all have a vector form.
   *
   * @param rows from after its label to its test
   */
  static LanePlan of(Ilm ops, int lanes, @IlmId int[] rows) {
    LanePlan plan = new LanePlan(ops, lanes, rows[rows.length - 1]);
    for (int op : rows) {
      if (ops.is(op, IlmKind.STORE) && ops.is(ops.storeAddress(op), IlmKind.FRAME_ADDRESS)) {
        // What a trip reads before it stores it is the counter.
        plan.contents.put(ops.frameAddressLocal(ops.storeAddress(op)), Form.COUNTED);
      }
    }
    for (int op : rows) {
      Form form = op == plan.test ? Form.COUNTED : plan.follow(op);
      if (form == Form.UNSUPPORTED || (op != plan.test && !plan.suitsType(op, form))) {
        return null;
      }
      plan.forms.put(op, form);
    }
    return plan.part == null ? null : plan;
  }

  /** The type of a vector's elements. */
  IlmType part() {
    return part;
  }

  Form formOf(@IlmId int op) {
    return op != NONE && forms.containsKey(op) ? forms.get(op) : Form.UNIFORM;
  }

  private boolean suitsType(@IlmId int op, Form form) {
    IlmType type = ops.type(ops.is(op, IlmKind.STORE) ? ops.storeValue(op) : op);
    boolean isNumber = IlmTypes.isReal(type) || IlmTypes.isComplex(type);
    if (form != Form.WIDE) {
      return form == Form.UNIFORM || !isNumber;
    }
    IlmType own = IlmTypes.isComplex(type) ? IlmTypes.part(type) : type;
    part = part == null ? own : part;
    return own == part && (own == IlmType.F32 || own == IlmType.F64);
  }

  private Form follow(@IlmId int op) {
    return switch (ops.kind(op)) {
      case CONSTANT, PARAMETER, STATIC_ADDRESS, FRAME_ADDRESS, ENTER_SCOPE -> Form.UNIFORM;
      case LOAD -> ops.loadIsVolatile(op) ? Form.UNSUPPORTED : load(ops.loadAddress(op));
      case STORE -> ops.storeIsVolatile(op) ? Form.UNSUPPORTED : store(op);
      case INDEX, UNARY, BINARY, COMPARE, CONVERT, COMPLEX, SELECT, MATH -> {
        Form[] widest = {Form.UNIFORM};
        ops.forEachChild(
            op,
            child ->
                widest[0] = formOf(child).compareTo(widest[0]) > 0 ? formOf(child) : widest[0]);
        yield widest[0] != Form.WIDE || hasVectorForm(op) ? widest[0] : Form.UNSUPPORTED;
      }
      default -> Form.UNSUPPORTED;
    };
  }

  private Form load(@IlmId int address) {
    if (ops.is(address, IlmKind.FRAME_ADDRESS)
        && contents.containsKey(ops.frameAddressLocal(address))) {
      return contents.get(ops.frameAddressLocal(address));
    }
    return formOf(address) == Form.COUNTED ? Form.WIDE : Form.UNIFORM;
  }

  private Form store(@IlmId int op) {
    int address = ops.storeAddress(op);
    if (ops.is(address, IlmKind.FRAME_ADDRESS)) {
      contents.put(ops.frameAddressLocal(address), formOf(ops.storeValue(op)));
      return formOf(ops.storeValue(op));
    }
    return formOf(address) == Form.COUNTED ? Form.WIDE : Form.UNSUPPORTED;
  }

  private boolean hasVectorForm(@IlmId int op) {
    return switch (ops.kind(op)) {
      case COMPLEX -> true;
      case CONVERT -> ops.convertMethod(op) == IlmConversion.NUMERIC;
      case UNARY ->
          switch (ops.unaryOperator(op)) {
            case NEGATE, PARENTHESES, REAL_PART, IMAGINARY_PART, CONJUGATE -> true;
            default -> false;
          };
      case BINARY ->
          switch (ops.binaryOperator(op)) {
            case ADD, SUBTRACT, MULTIPLY -> true;
            case DIVIDE -> IlmTypes.isReal(ops.type(op));
            default -> false;
          };
      default -> false;
    };
  }
}
